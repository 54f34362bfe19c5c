import { EventEmitter, once } from "node:events";
import type { Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer, type SMTPServerSession } from "smtp-server";

export interface ReceivedMail {
  /** The envelope's sender and recipients. */
  from: string;
  to: string[];
  /** The name that the sender greeted with. */
  greeting: string;
  raw: string;
  parsed: ParsedMail;
}

export interface SmtpOptions {
  /** Makes the server ask for this login. */
  login?: { user: string; password: string };
  /** Or for an OAuth login. It says whether a user's token is good. */
  takesToken?: (user: string, token: string) => boolean;
  /** The code with which an address in the envelope is refused, if it is. */
  refuses?: (address: string) => number | undefined;
  /** Whether it drops the connection instead of answering for a message. */
  hangsUpOn?: (mail: ReceivedMail) => boolean;
  /** Runs before a message is accepted. What it throws goes to the sender as a refusal. */
  inspect?: (mail: ReceivedMail) => void | Promise<void>;
}

export interface TestSmtp {
  /** For SMTP_URL. */
  url: string;
  messages: ReceivedMail[];
  /** Resolves to the messages once there are at least so many. */
  received(count: number): Promise<ReceivedMail[]>;
  /** While it is down it turns every connection away. It keeps its port, so that no other test can take it. */
  setDown(isDown: boolean): void;
  stop(): Promise<void>;
}

/** A real mail server on loopback. */
export async function startSmtp(options: SmtpOptions = {}): Promise<TestSmtp> {
  const { login, takesToken, refuses, hangsUpOn, inspect } = options;
  const sockets = new Map<number | undefined, Socket>();
  const messages: ReceivedMail[] = [];
  const arrivals = new EventEmitter();
  let isDown = false;

  async function receive(
    { envelope, hostNameAppearsAs, remotePort }: SMTPServerSession,
    raw: Buffer,
  ): Promise<void> {
    const [from, to] = [
      envelope.mailFrom ? envelope.mailFrom.address : "",
      envelope.rcptTo.map(({ address }) => address),
    ];
    const mail = {
      from,
      to,
      greeting: hostNameAppearsAs,
      raw: raw.toString(),
      parsed: await simpleParser(raw),
    };
    if (hangsUpOn?.(mail)) return void sockets.get(remotePort)?.destroy();
    await inspect?.(mail);
    messages.push(mail);
    arrivals.emit("mail");
  }

  function onAddress(
    { address }: { address: string },
    _session: unknown,
    done: (error?: Error) => void,
  ): void {
    const responseCode = refuses?.(address);
    done(responseCode ? Object.assign(new Error("Not that address"), { responseCode }) : undefined);
  }

  const server = new SMTPServer({
    authOptional: !login && !takesToken,
    authMethods: takesToken ? ["XOAUTH2"] : ["PLAIN", "LOGIN"],
    onMailFrom: onAddress,
    onRcptTo: onAddress,
    disableReverseLookup: true,
    closeTimeout: 1,
    logger: false,
    onAuth({ username = "", password, accessToken = "" }, _session, done) {
      const isKnown =
        takesToken?.(username, accessToken) ?? (username === login?.user && password === login?.password);
      if (isKnown) done(null, { user: username });
      else done(new Error("Wrong login"));
    },
    onData(stream, session, done) {
      buffer(stream)
        .then((raw) => receive(session, raw))
        .then(() => done(), done);
    },
  });
  // Tests kill the sender in the middle of a conversation.
  server.on("error", () => undefined);
  server.server.on("connection", (socket: Socket) =>
    isDown ? socket.destroy() : sockets.set(socket.remotePort, socket),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.server.address();
  const credentials = login ? `${encodeURIComponent(login.user)}:${encodeURIComponent(login.password)}@` : "";

  return {
    url: `smtp://${credentials}127.0.0.1:${typeof address === "object" ? address?.port : ""}`,
    messages,
    async received(count) {
      while (messages.length < count) await once(arrivals, "mail");
      return messages;
    },
    setDown: (value) => void (isDown = value),
    stop: () => new Promise((resolve) => server.close(() => resolve())),
  };
}
