scene_check = files('scene-check.c')
display_checks = files('display-check.c') + scene_check

test_programs += [
  {'source': 'core/engine/soft/test-aga.c', 'uses': [bake, preview], 'helpers': scene_check},
  {'source': 'core/engine/soft/test-amiga-display.c', 'uses': [bake, preview], 'helpers': display_checks},
  {'source': 'core/engine/soft/test-chips.c', 'uses': [engine]},
  {'source': 'core/engine/soft/test-colours.c', 'uses': [bake, preview], 'helpers': scene_check},
  {'source': 'core/engine/soft/test-dialogue.c', 'uses': [bake, preview]},
  {'source': 'core/engine/soft/test-faults.c', 'uses': [bake]},
  {'source': 'core/engine/soft/test-line-scroll.c', 'uses': [bake, preview], 'helpers': scene_check},
  {'source': 'core/engine/soft/test-mixtures.c', 'uses': [bake, preview], 'helpers': scene_check},
  {'source': 'core/engine/soft/test-ntsc.c', 'uses': [bake, preview]},
  {'source': 'core/engine/soft/test-sprites.c', 'uses': [bake, preview], 'helpers': scene_check},
  {'source': 'core/engine/soft/test-sprite-backdrop.c', 'uses': [bake, preview], 'helpers': scene_check},
  {'source': 'core/engine/soft/test-vga-display.c', 'uses': [bake, preview], 'helpers': display_checks},
]
