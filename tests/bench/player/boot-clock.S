/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Goes at the end of a boot block, and runs before it. From then on it sends a byte to the serial port in each
 * frame, until the player takes the machine to draw: 128 and the low bits of CIA A's count of frames. */

#define ADD_INT_SERVER -168
#define VERTICAL_BLANK 5
#define FRAME_COUNT 0xbfe801
#define SERDAT 0xdff030
#define STOP_BIT_AND_MARK 0x180

	.globl	start
start:	move.l	%a1, -(%sp)
	lea	tick(%pc), %a0
	lea	code(%pc), %a1
	move.l	%a0, (%a1)
	lea	server(%pc), %a1
	moveq	#VERTICAL_BLANK, %d0
	jsr	ADD_INT_SERVER(%a6)
	move.l	(%sp)+, %a1
	bra.s	end

tick:	moveq	#0, %d0
	move.b	FRAME_COUNT, %d0
	or.w	#STOP_BIT_AND_MARK, %d0
	move.w	%d0, SERDAT
	moveq	#0, %d0
	rts

server:	.space	18
code:	.long	0

/* A branch to the boot block's own code follows. */
end:
