/**
 * Whether a call of `navigator.vibrate` can be felt. Browsers on computers have the function but no
 * motor, and Firefox on a phone has switched it off.
 */
export function canVibrate() {
  const isHandheld = matchMedia("(pointer: coarse)").matches;
  return "vibrate" in navigator && isHandheld && !/CrOS|Firefox|Windows/.test(navigator.userAgent);
}
