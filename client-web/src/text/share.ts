export const share = {
  copy: "Copy link",
  copyMessage: "Copy result",
  copied: "Copied",
  notCopied: "Not copied. The link is selected: copy it by hand.",
  share: "Share",
  notShared: "Sharing failed. Copy the link instead.",
  qr: "QR code",
  qrPicture: "A QR code of the link, for a phone’s camera",
  local: "This address works only on this computer.",
} as const;
