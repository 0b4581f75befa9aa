test_programs += [
  {'source': 'app/test-command-line.c', 'uses': [], 'runs': [blitloom]},
  {'source': 'app/test-ids.c', 'helpers': files('tiled-fixture.c'), 'uses': [formats], 'runs': [blitloom]},
  {'source': 'app/test-import-sounds.c', 'helpers': files('tiled-fixture.c'), 'uses': [formats], 'runs': [blitloom]},
  {'source': 'app/test-markers.c', 'helpers': files('tiled-fixture.c'), 'uses': [formats], 'runs': [blitloom]},
  {'source': 'app/test-overwriting.c', 'helpers': files('tiled-fixture.c'), 'uses': [formats], 'runs': [blitloom]},
  {'source': 'app/test-render-sound.c', 'uses': [formats, test_sound], 'runs': [blitloom]},
  {'source': 'app/test-release.c', 'uses': [], 'runs': [blitloom]},
  {'source': 'app/test-replay.c', 'uses': [formats, json_glib], 'runs': [blitloom]},
  {'source': 'app/test-tiled.c', 'helpers': files('tiled-check.c'), 'uses': [exporters, preview], 'runs': [blitloom]},
  {'source': 'app/test-tiled-redrawing.c', 'helpers': files('tiled-check.c'), 'uses': [exporters], 'runs': [blitloom]},
  {'source': 'app/test-tiled-roles.c', 'helpers': files('tiled-check.c'), 'uses': [exporters], 'runs': [blitloom]},
  {'source': 'app/test-tiled-types.c', 'helpers': files('tiled-check.c'), 'uses': [exporters], 'runs': [blitloom]},
  {'source': 'app/test-tiled-export.c', 'helpers': files('tiled-check.c'), 'uses': [exporters], 'runs': [blitloom]},
]

foreach subject : ['art', 'files', 'game-joining', 'game-updating', 'layers', 'objects', 'prefabs']
  test_programs += {
    'source': 'app/reimport/test-@0@.c'.format(subject),
    'helpers': files('reimport/game-steps.c', 'reimport/steps.c', 'tiled-fixture.c'),
    'uses': [formats],
    'runs': [blitloom],
  }
endforeach

test_programs += [
  {'source': 'app/ldtk/test-pictures.c', 'helpers': files('ldtk/reference.c', 'tiled-check.c'), 'uses': [exporters]},
  {'source': 'app/ldtk/test-projects.c', 'helpers': files('tiled-check.c'), 'uses': [exporters], 'runs': [blitloom]},
]
