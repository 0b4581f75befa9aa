/* SPDX-License-Identifier: MIT-0 */
/* The % of two ints, which a game may need and the stock player does not. libgcc's is 68020 code. */
	.section .text.remainder, "ax"
	.globl	__modsi3
__modsi3:
	movem.l	4(%sp), %d0-%d1
	tst.l	%d0
	bpl.s	1f
	neg.l	%d0
1:	tst.l	%d1
	bpl.s	2f
	neg.l	%d1
2:	movem.l	%d0-%d1, -(%sp)
	jsr	__umodsi3
	addq.l	#8, %sp
	tst.b	4(%sp)
	bpl.s	3f
	neg.l	%d0
3:	rts
