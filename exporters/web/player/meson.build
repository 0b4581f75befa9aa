clang = find_program('clang')
# clang runs this linker, which is a package of its own: lld.
find_program('wasm-ld')

wasm_flags = ['--target=wasm32', '-Os', '-ffreestanding', '-mbulk-memory', '-fno-strict-aliasing'] + player_warnings

# With the stack at the bottom of memory, an overflow traps and spoils nothing.
wasm_link_flags = ['-nostdlib', '-Wl,--no-entry,--stack-first,-z,stack-size=262144']

web_module_sources = files('module.c')
web_kit_sources = files('kit-log.c', 'kit-memory.c')
web_script = files('player.js')

wasm_compile = generator(
  clang,
  arguments: wasm_flags + ['-I' + meson.project_source_root(), '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
  depfile: '@PLAINNAME@.d',
  output: '@PLAINNAME@.o',
)

web_module = custom_target(
  input: wasm_compile.process(web_module_sources + engine_host_sources),
  output: 'module.wasm',
  command: [clang, '--target=wasm32', wasm_link_flags, '-Wl,--strip-all,--compress-relocations', '@INPUT@', '-o', '@OUTPUT@'],
)
