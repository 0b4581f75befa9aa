/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An AmigaDOS command that starts Shell:game as Workbench would, in a process whose current directory is
 * another, and waits for its end. */

#define OPEN_LIBRARY -552
#define FIND_TASK -294
#define PUT_MSG -366
#define GET_MSG -372
#define WAIT_PORT -384
#define LOCK -84
#define CREATE_PROC -138
#define LOAD_SEG -150
#define SHARED_LOCK -2
#define PROCESS_PORT 92
#define PROCESS_CURRENT_DIR 152
#define MESSAGE_REPLY_PORT 14
#define STARTUP_ARGUMENTS 36

	.globl	start
start:	movem.l	%d2-%d5/%a2-%a3/%a6, -(%sp)
	move.l	4.w, %a6
	lea	dos_name(%pc), %a1
	moveq	#0, %d0
	jsr	OPEN_LIBRARY(%a6)
	move.l	%d0, %a6

	lea	drawer(%pc), %a0
	bsr.s	lock
	lea	argument(%pc), %a0
	move.l	%d0, (%a0)
	lea	message(%pc), %a3
	move.l	%a0, STARTUP_ARGUMENTS(%a3)
	lea	elsewhere(%pc), %a0
	bsr.s	lock
	move.l	%d0, %d5

	lea	program(%pc), %a2
	move.l	%a2, %d1
	jsr	LOAD_SEG(%a6)
	move.l	%d0, %d3
	move.l	%a2, %d1
	moveq	#0, %d2
	move.l	#4096, %d4
	jsr	CREATE_PROC(%a6)
	move.l	%d0, %a2
	move.l	%d5, PROCESS_CURRENT_DIR - PROCESS_PORT(%a2)
	bra.s	send

lock:	move.l	%a0, %d1
	moveq	#SHARED_LOCK, %d2
	jmp	LOCK(%a6)

send:	move.l	4.w, %a6
	sub.l	%a1, %a1
	jsr	FIND_TASK(%a6)
	moveq	#PROCESS_PORT, %d2
	add.l	%d0, %d2
	move.l	%d2, MESSAGE_REPLY_PORT(%a3)
	move.l	%a2, %a0
	move.l	%a3, %a1
	jsr	PUT_MSG(%a6)
	move.l	%d2, %a0
	jsr	WAIT_PORT(%a6)
	move.l	%d2, %a0
	jsr	GET_MSG(%a6)
	movem.l	(%sp)+, %d2-%d5/%a2-%a3/%a6
	moveq	#0, %d0
	rts

message:
	.space	STARTUP_ARGUMENTS + 4
argument:
	.space	8
dos_name:
	.asciz	"dos.library"
drawer:	.asciz	"Shell:"
elsewhere:
	.asciz	"RAM:"
program:
	.asciz	"Shell:game"
	.even
