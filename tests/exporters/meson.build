fs_uae_driver = files('amiga/fs-uae-driver.c')
dosbox_driver = files('dos/dosbox-driver.c')
