x86_gcc = host_machine.cpu_family().startswith('x86') ? find_program('gcc') : find_program('i686-linux-gnu-gcc')

# Real mode, with 32-bit registers and offsets that stay below 64K. Address 0 is the data segment's start.
x86_flags = [
  '-m16',
  '-march=i386',
  '-O2',
  '-flto',
  '-flto-partition=one',
  '-ffreestanding',
  '-fno-pic',
  '-fno-pie',
  '-fno-stack-protector',
  '-fcf-protection=none',
  '-fno-asynchronous-unwind-tables',
  '-fno-delete-null-pointer-checks',
  '-fno-strict-aliasing',
  '-fomit-frame-pointer',
  '-mgeneral-regs-only',
  '-mpreferred-stack-boundary=2',
  '-mregparm=3',
  '-Wa,-march=i386,--fatal-warnings',
  '-DBL_REAL_MODE',
  '-Ui386',
] + player_warnings

# Compiled for speed, the engine would leave too little of its segment for a kit's functions.
x86_engine_flags = ['-Os']

x86_offsets = custom_target(
  input: 'offsets.c',
  output: 'dos-offsets.inc',
  depfile: 'offsets.d',
  command: [list_offsets, '@OUTPUT@', x86_gcc, x86_flags, list_offsets_arguments],
)

# An object's name tells link-segments.sh which segment of code it belongs in.
x86_compile = {}
foreach segment, flags : {'system': [], 'engine': x86_engine_flags}
  x86_compile += {
    segment: generator(
      x86_gcc,
      depends: x86_offsets,
      arguments: x86_flags + flags + [
        '@EXTRA_ARGS@',
        '-I' + meson.project_source_root(),
        '-I' + meson.current_build_dir(),
        '-MD', '-MF', '@DEPFILE@',
        '-c', '@INPUT@',
        '-o', '@OUTPUT@',
      ],
      depfile: '@PLAINNAME@.d',
      output: '@PLAINNAME@.' + segment + '.o',
    ),
  }
endforeach

dos_layout = files('layout.ld')
dos_linker = files('link-segments.sh')
dos_far_call = files('far-call.inc')

# Code and data all start at offset 0 of their segments, which the linker would take for an overlap.
x86_link_flags = [
  '-nostdlib', '-static', '-no-pie', '-Wl,--build-id=none,-z,noexecstack,--no-check-sections,--oformat=binary',
]

dos_player_sources = files(
  'disk.c',
  'dos.c',
  'files.c',
  'joystick.c',
  'keyboard-handler.S',
  'keyboard.c',
  'main.c',
  'runtime.S',
  'sound/blaster-handler.S',
  'sound/blaster-setting.c',
  'sound/blaster.c',
  'sound/dma.c',
  'sound/mix-loops.S',
  'sound/mix-tables.c',
  'sound/sound.c',
  'start.S',
  'storage.c',
  'system.c',
  'timer.c',
  'video/chunky.S',
  'video/frame.c',
  'video/painters.c',
  'video/palette.c',
  'video/planar.S',
  'video/progress-bar.c',
  'video/raster-bar.c',
  'video/vga.c',
  'video/video.c',
)

dos_system_sources = dos_player_sources + engine_drawing_sources + engine_dos_sources
dos_system_sources += engine_sequencer_sources + engine_mixer_sources + engine_loader_sources

dos_players = []
foreach name, flags : stock_player_flags['DOS']
  dos_players += custom_target(
    input: [
      x86_compile['system'].process(dos_system_sources, extra_args: flags),
      x86_compile['engine'].process(engine_game_sources, extra_args: flags),
    ],
    output: name,
    depend_files: dos_far_call,
    command: ['sh', dos_linker, '@OUTPUT@', dos_layout, x86_gcc, x86_flags, x86_link_flags, '@INPUT@'],
  )
endforeach
