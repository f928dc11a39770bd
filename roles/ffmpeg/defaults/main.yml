ffmpeg_presets: "{{ campaign_profile | isobench.testbed.choose(smoke=['ultrafast'], default=['medium'], paper=['slower']) }}"
ffmpeg_threads: auto
# Of the generated clip, which is 16:9 at 30 frames a second.
ffmpeg_height: "{{ campaign_profile | isobench.testbed.choose(smoke=180, default=720, paper=1080) }}"
ffmpeg_frames: "{{ campaign_profile | isobench.testbed.choose(smoke=60, default=150, paper=300) }}"
# An H.264 file on the controller, in place of the generated clip.
ffmpeg_clip: null
