# Shown when the game cannot run. These are built into the page, so they take no variables.

boot-download = The game did not load
boot-download-advice = Part of it is missing or damaged. Check your connection and try again. If you opened a file, copy or download it again.
boot-old-browser = This browser is too old
boot-old-browser-advice = The game needs Chrome 112, Firefox 115, Safari 16.4 or newer. Update your browser, or open the game in another one.
boot-no-webassembly = WebAssembly is blocked
boot-no-webassembly-advice = The game needs WebAssembly. A strict security setting, such as Lockdown Mode, can switch it off. Allow it for this page, or use another browser.
boot-crashed = The game stopped
boot-crashed-advice = Something went wrong. Try again to go on from your last saved move.
boot-retry = Retry
boot-no-connection = The game’s site still cannot be reached. Check your connection, then try again.
boot-no-script = Crazy Eights needs JavaScript. Switch it on, then reload this page.
