/* SPDX-License-Identifier: MIT-0 */
/* Calls between segments of code. link-segments.sh adds a line to this for each one. */
        .code16

/* DOS adds the program's own segment to the jump's as it loads. */
.macro  far_jump label, from, to
        ljmp    $\to\()_segment, $\label
1:      .pushsection .mz_table, "a"
        .word   1b - 2, \from\()_segment
        .popsection
.endm

/* The function finds its registers and its stack as a near call leaves them, so its type does not matter.
 * One place for the return address is enough, since no function calls itself by way of another segment. */
.macro  far_call name, caller, callee
        .lcomm  .L\name\().\caller\().return, 4

        .section .thunks.\caller, "ax"
        .globl  \name\().from.\caller
\name\().from.\caller:
        popl    .L\name\().\caller\().return
        far_jump .L\name\().\caller\().there, \caller, \callee
.L\name\().\caller\().back:
        jmp     *.L\name\().\caller\().return

        .section .thunks.\callee, "ax"
.L\name\().\caller\().there:
        calll   \name
        far_jump .L\name\().\caller\().back, \callee, \caller
.endm

