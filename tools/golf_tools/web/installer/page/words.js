// The page's words for each kind of trouble and of news. Each is given that kind's facts, and
// `again`, which tells the user which button to press.
const CLOSE_OTHERS = "Close Thonny, any serial monitor, and any other tab that is using the board";
const GET = "Install MicroPython by the steps on this page";

export const TROUBLES = {
  "no-port": ({ again }) =>
    "No board was chosen. If yours was not in the list, switch it on, wake it with a button, and plug it in " +
    "with a cable that carries data. If it is new, it needs MicroPython: follow the steps on this page. " +
    `Then ${again}.`,
  "not-allowed": () =>
    "The browser does not let this page use serial ports. Allow them in its settings for this site, and reload.",
  busy: ({ again }) =>
    `The board's port would not open. ${CLOSE_OTHERS}, and ${again}. ` +
    "On Linux, you must also be in the port's group, which is dialout or uucp.",
  "no-answer": ({ again }) => `MicroPython does not answer on this board. ${GET}, and ${again}.`,
  "strange-answer": ({ again }) =>
    `The board answers, but not as MicroPython does. ${GET}, and ${again}. ` +
    "If it has MicroPython already, see that its boot.py prints nothing.",
  "too-old": ({ version, again }) =>
    `This board has MicroPython ${version}, which is too old. Install the latest by the steps on this page, and ${again}.`,
  "too-old-for-rp2350": ({ version, again }) =>
    `This board has MicroPython ${version}, which is too old for a Pico 2. ` +
    `Install the latest by the steps on this page, and ${again}.`,
  "other-chip": ({ platform }) =>
    `The game cannot run on this board's chip (${platform}). It needs a Pico, a Pico W or a Pico 2.`,
  "other-mpy": ({ version, again }) =>
    `MicroPython ${version} cannot load this release of the game. ` +
    `Install one from 1.26 to 1.29 by the steps on this page, and ${again}.`,
  "own-main": ({ again }) =>
    `This board's MicroPython starts a program of its own in place of the game. ${GET}, and ${again}.`,
  pins: ({ fault }) => `This board ${fault}. Check that you picked the right board, and that it has a Pico in it.`,
  "no-build": () =>
    "The board that you picked is not made with the chip that answered. Check that you picked the right one.",
  "no-download": ({ again }) =>
    "Part of the installer could not be downloaded. The board is unchanged. " +
    `Check that you are online, reload this page, and ${again}.`,
  crowded: ({ kb, largest, again }) =>
    `The board has too little space, by ${kb} KB. Move some of your own files off it, such as ${largest}. ` +
    `The editor Thonny can do that. Then ${again}.`,
  "small-flash": ({ kb, again }) =>
    `The board has too little space, by ${kb} KB. Some builds of MicroPython leave more. ${GET}, and ${again}.`,
  full: ({ again }) =>
    `The board's flash memory is full. Move some of your own files off it, which the editor Thonny can do, and ${again}.`,
  refused: ({ cause, again }) => `The board reported an error (${cause}). Unplug it, plug it in, and ${again}.`,
  "written-wrong": ({ path, again }) =>
    `The file ${path} did not read back as it was written. Try another cable, and ${again}.`,
  "read-wrong": ({ path, again }) => `The file ${path} was garbled on the way. Try another cable, and ${again}.`,
  drowned: ({ again }) =>
    `Something on the board keeps printing. Unplug it, see that its boot.py starts nothing, and ${again}.`,
  lost: ({ again }) => `The board was unplugged, or stopped answering. Plug it in, and ${again}.`,
  "did-not-start": ({ cause }) =>
    `The game is on the board, but did not start (${cause}). Check that you picked the right board, and press Install.`,
  "no-save": () => "This board has no save. The game makes one when it first runs.",
  "cannot-keep": ({ again }) =>
    "This browser's storage is full or blocked, so it cannot keep a copy of the board's save, which is unchanged. " +
    `Make room or allow storage for this site, and ${again}.`,
  unexpected: ({ cause, again }) => `Something went wrong on this page (${cause}). Reload it, and ${again}.`,
};

// After these, the page shows how to install MicroPython.
export const NEED_MICROPYTHON = [
  "no-port", "no-answer", "strange-answer", "too-old", "too-old-for-rp2350", "other-mpy", "own-main", "small-flash",
];

export const NEWS = {
  "kept-main": ({ kept }) => `The board had a main.py of its own. It is still there, as ${kept}.`,
  "kept-source": ({ name, kept }) => `${name} would have run in the game's place. It is still there, as ${kept}.`,
  removed: () => "Files of the game that this board no longer needs have been removed.",
  "kept-save": () => "A copy of the save that the board had is kept in this browser, below.",
  "game-too-old": () => "The game on the board is too old to open this save. Pick your board, and press Install.",
  "put-back": () => "The board has the save that it had before.",
  "not-put-back": () => "The board may have no save now. Press Send a save, and choose the copy that this browser kept.",
  "no-site": ({ fault }) =>
    `The board was not given this site's address, which ${fault}. The game is all there, but a challenge's ` +
    "QR code holds only your score, or links to the site that the board knew before.",
  "local-site": ({ site }) => `The board's QR codes link to ${site}, which only this computer can open.`,
  "wrong-picture": () => "If its screen is dark or looks wrong, check which board you picked, and install again.",
  unfinished: () => "The board's screen stays dark until the install has finished. Its save is safe.",
};
