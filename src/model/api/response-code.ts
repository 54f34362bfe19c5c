/** The API reports success in the body, whatever the HTTP status. */
export const successCode = 200;
