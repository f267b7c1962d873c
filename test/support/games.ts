/** Black has to pass after the last move, at 17–3. */
export const BLACK_PASSES = 'e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8';
/** Over after nine moves, at 13–0. */
export const WIPE_OUT = 'e6f4e3f6g5d6e7f5c5';
/** A whole game of Easy, as Black, against Medium. It has passes and plenty of mistakes. */
export const WHOLE_GAME =
  'd3e3f3e2f5e6d7e7f7e8f2c3d2d1c2e1c5f4g4c1b2a1c4d6f8b1f6f1a2g8c6a3g7g1g2d8c8h8c7b8h7h6g5g6h1g3h5h3b3b4h4h2a4b5b7a8a5b6a6a7';
