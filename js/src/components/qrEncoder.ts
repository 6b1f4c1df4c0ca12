/** A script of its own, which downloads when the first QR code is asked for. */

export { encode } from "uqr";
