meant:
  ffmpeg_height: [ffmpeg_resolution]
  ffmpeg_frames: [ffmpeg_vframes]
  ffmpeg_clip: [ffmpeg_input]
fixed: [ffmpeg_crf, ffmpeg_codec, ffmpeg_vcodec, ffmpeg_bitrate, ffmpeg_tune]
