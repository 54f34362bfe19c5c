// Runs in the page of thanks, for a visitor whose scripts had stalled. It does what the form would have done.
try {
  const receipt = JSON.parse(document.currentScript.dataset.receipt);
  const { form, items } = receipt.record;
  const change = (key, changed) =>
    localStorage.setItem(key, JSON.stringify(changed(JSON.parse(localStorage.getItem(key)) ?? [])));
  change("quotation", (all) => all.filter((item) => !items.some(({ id }) => id === item.id)));
  change("receipts", (all) => [receipt, ...all.filter(({ reference }) => reference !== receipt.reference)]);
  sessionStorage.removeItem(`${form}-draft`);
} catch {
  // Storage is blocked. The page still shows the reference and the sheet.
}
