/* The two-phase commit of machines.js. Each option is one of its transitions. */
#define COUNT 6

mtype = { working, prepared, collecting, committed, aborted };

mtype manager = collecting;
mtype state[COUNT] = working;
bit sent[COUNT];
byte heard;

#define PARTICIPANT(i) \
  :: d_step { state[i] == working; state[i] = prepared; sent[i] = 1 } \
  :: d_step { state[i] == working; state[i] = aborted } \
  :: d_step { (state[i] == working || state[i] == prepared) && manager != collecting; state[i] = manager } \
  :: d_step { manager == collecting && sent[i]; heard = heard | 1 << i }

active proctype system() {
  end: do
  :: d_step { manager == collecting && heard == (1 << COUNT) - 1; manager = committed }
  :: d_step { manager == collecting; manager = aborted }
  PARTICIPANT(0) PARTICIPANT(1) PARTICIPANT(2) PARTICIPANT(3) PARTICIPANT(4) PARTICIPANT(5)
  od
}
