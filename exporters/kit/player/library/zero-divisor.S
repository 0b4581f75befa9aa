/* SPDX-License-Identifier: MIT-0 */
/* A 68000 divides ints in software. The game is linked so that each such call comes here first, and a zero
 * divisor is then a crash at the caller's address, as it is where the processor divides. */

.macro	guard name, bytes
	.section .text.guard\name, "ax"
	.globl	__wrap_\name
__wrap_\name:
	move.l	4+\bytes(%sp), %d0
.if \bytes == 8
	or.l	8+\bytes(%sp), %d0
.endif
	beq.s	1f
	jmp	__real_\name
1:	jmp	__divide_by_zero
.endm

.irp	name, __divsi3, __udivsi3, __modsi3, __umodsi3
	guard	\name, 4
.endr
.irp	name, __divdi3, __udivdi3, __moddi3, __umoddi3, __divmoddi4, __udivmoddi4
	guard	\name, 8
.endr
