Version: 1
Draft: true
ResourceType: {From: aws_medialive_channel, To: AWS::MediaLive::Channel}
Properties:
  cdi_input_specification:
    To: CdiInputSpecification
    Type: Map
    Schema:
      resolution: Resolution
  channel_class: ChannelClass
  destinations:
    To: Destinations
    Type: List
    Schema:
      id: Id
      media_package_settings:
        To: MediaPackageSettings
        Type: List
        Schema:
          channel_id: ChannelId
      multiplex_settings:
        To: MultiplexSettings
        Type: Map
        Schema:
          multiplex_id: MultiplexId
          program_name: ProgramName
      settings:
        To: Settings
        Type: List
        Schema:
          password_param: PasswordParam
          stream_name: StreamName
          url: Url
          username: Username
  encoder_settings:
    To: EncoderSettings
    Type: Map
    Schema:
      audio_descriptions:
        To: AudioDescriptions
        Type: List
        Schema:
          audio_normalization_settings:
            To: AudioNormalizationSettings
            Type: Map
            Schema:
              algorithm: Algorithm
              algorithm_control: AlgorithmControl
              target_lkfs: TargetLkfs
          audio_selector_name: AudioSelectorName
          audio_type: AudioType
          audio_type_control: AudioTypeControl
          codec_settings:
            To: CodecSettings
            Type: Map
            Schema:
              aac_settings:
                To: AacSettings
                Type: Map
                Schema:
                  bitrate: Bitrate
                  coding_mode: CodingMode
                  input_type: InputType
                  profile: Profile
                  rate_control_mode: RateControlMode
                  raw_format: RawFormat
                  sample_rate: SampleRate
                  spec: Spec
                  vbr_quality: VbrQuality
              ac3_settings:
                To: Ac3Settings
                Type: Map
                Schema:
                  bitrate: Bitrate
                  bitstream_mode: BitstreamMode
                  coding_mode: CodingMode
                  dialnorm: Dialnorm
                  drc_profile: DrcProfile
                  lfe_filter: LfeFilter
                  metadata_control: MetadataControl
              eac3_atmos_settings:
                To: Eac3AtmosSettings
                Type: Map
                Schema:
                  bitrate: Bitrate
                  coding_mode: CodingMode
                  dialnorm: Dialnorm
                  drc_line: DrcLine
                  drc_rf: DrcRf
                  height_trim: HeightTrim
                  surround_trim: SurroundTrim
              eac3_settings:
                To: Eac3Settings
                Type: Map
                Schema:
                  attenuation_control: AttenuationControl
                  bitrate: Bitrate
                  bitstream_mode: BitstreamMode
                  coding_mode: CodingMode
                  dc_filter: DcFilter
                  dialnorm: Dialnorm
                  drc_line: DrcLine
                  drc_rf: DrcRf
                  lfe_control: LfeControl
                  lfe_filter: LfeFilter
                  lo_ro_center_mix_level: LoRoCenterMixLevel
                  lo_ro_surround_mix_level: LoRoSurroundMixLevel
                  lt_rt_center_mix_level: LtRtCenterMixLevel
                  lt_rt_surround_mix_level: LtRtSurroundMixLevel
                  metadata_control: MetadataControl
                  passthrough_control: PassthroughControl
                  phase_control: PhaseControl
                  stereo_downmix: StereoDownmix
                  surround_ex_mode: SurroundExMode
                  surround_mode: SurroundMode
              mp2_settings:
                To: Mp2Settings
                Type: Map
                Schema:
                  bitrate: Bitrate
                  coding_mode: CodingMode
                  sample_rate: SampleRate
              wav_settings:
                To: WavSettings
                Type: Map
                Schema:
                  bit_depth: BitDepth
                  coding_mode: CodingMode
                  sample_rate: SampleRate
          language_code: LanguageCode
          language_code_control: LanguageCodeControl
          name: Name
          remix_settings:
            To: RemixSettings
            Type: Map
            Schema:
              channel_mappings:
                To: ChannelMappings
                Type: List
                Schema:
                  input_channel_levels:
                    To: InputChannelLevels
                    Type: List
                    Schema:
                      gain: Gain
                      input_channel: InputChannel
                  output_channel: OutputChannel
              channels_in: ChannelsIn
              channels_out: ChannelsOut
          stream_name: StreamName
      avail_blanking:
        To: AvailBlanking
        Type: Map
        Schema:
          avail_blanking_image:
            To: AvailBlankingImage
            Type: Map
            Schema:
              password_param: PasswordParam
              uri: Uri
              username: Username
          state: State
      caption_descriptions:
        To: CaptionDescriptions
        Type: List
        Schema:
          accessibility: Accessibility
          caption_selector_name: CaptionSelectorName
          destination_settings:
            To: DestinationSettings
            Type: Map
            Schema:
              burn_in_destination_settings:
                To: BurnInDestinationSettings
                Type: Map
                Schema:
                  alignment: Alignment
                  background_color: BackgroundColor
                  background_opacity: BackgroundOpacity
                  font:
                    To: Font
                    Type: Map
                    Schema:
                      password_param: PasswordParam
                      uri: Uri
                      username: Username
                  font_color: FontColor
                  font_opacity: FontOpacity
                  font_resolution: FontResolution
                  font_size: FontSize
                  outline_color: OutlineColor
                  outline_size: OutlineSize
                  shadow_color: ShadowColor
                  shadow_opacity: ShadowOpacity
                  shadow_x_offset: ShadowXOffset
                  shadow_y_offset: ShadowYOffset
                  teletext_grid_control: TeletextGridControl
                  x_position: XPosition
                  y_position: YPosition
              dvb_sub_destination_settings:
                To: DvbSubDestinationSettings
                Type: Map
                Schema:
                  alignment: Alignment
                  background_color: BackgroundColor
                  background_opacity: BackgroundOpacity
                  font:
                    To: Font
                    Type: Map
                    Schema:
                      password_param: PasswordParam
                      uri: Uri
                      username: Username
                  font_color: FontColor
                  font_opacity: FontOpacity
                  font_resolution: FontResolution
                  font_size: FontSize
                  outline_color: OutlineColor
                  outline_size: OutlineSize
                  shadow_color: ShadowColor
                  shadow_opacity: ShadowOpacity
                  shadow_x_offset: ShadowXOffset
                  shadow_y_offset: ShadowYOffset
                  teletext_grid_control: TeletextGridControl
                  x_position: XPosition
                  y_position: YPosition
              ebu_tt_d_destination_settings:
                To: EbuTtDDestinationSettings
                Type: Map
                Schema:
                  copyright_holder: CopyrightHolder
                  fill_line_gap: FillLineGap
                  font_family: FontFamily
                  style_control: StyleControl
              ttml_destination_settings:
                To: TtmlDestinationSettings
                Type: Map
                Schema:
                  style_control: StyleControl
              webvtt_destination_settings:
                To: WebvttDestinationSettings
                Type: Map
                Schema:
                  style_control: StyleControl
          language_code: LanguageCode
          language_description: LanguageDescription
          name: Name
      global_configuration:
        To: GlobalConfiguration
        Type: Map
        Schema:
          initial_audio_gain: InitialAudioGain
          input_end_action: InputEndAction
          input_loss_behavior:
            To: InputLossBehavior
            Type: Map
            Schema:
              black_frame_msec: BlackFrameMsec
              input_loss_image_color: InputLossImageColor
              input_loss_image_slate:
                To: InputLossImageSlate
                Type: Map
                Schema:
                  password_param: PasswordParam
                  uri: Uri
                  username: Username
              input_loss_image_type: InputLossImageType
              repeat_frame_msec: RepeatFrameMsec
          output_locking_mode: OutputLockingMode
          output_timing_source: OutputTimingSource
          support_low_framerate_inputs: SupportLowFramerateInputs
      motion_graphics_configuration:
        To: MotionGraphicsConfiguration
        Type: Map
        Schema:
          motion_graphics_insertion: MotionGraphicsInsertion
      nielsen_configuration:
        To: NielsenConfiguration
        Type: Map
        Schema:
          distributor_id: DistributorId
          nielsen_pcm_to_id3_tagging: NielsenPcmToId3Tagging
      output_groups:
        To: OutputGroups
        Type: List
        Schema:
          name: Name
          output_group_settings:
            To: OutputGroupSettings
            Type: Map
            Schema:
              archive_group_settings:
                To: ArchiveGroupSettings
                Type: Map
                Schema:
                  archive_cdn_settings:
                    To: ArchiveCdnSettings
                    Type: Map
                    Schema:
                      archive_s3_settings:
                        To: ArchiveS3Settings
                        Type: Map
                        Schema:
                          canned_acl: CannedAcl
                  destination:
                    To: Destination
                    Type: Map
                    Schema:
                      destination_ref_id: DestinationRefId
                  rollover_interval: RolloverInterval
              frame_capture_group_settings:
                To: FrameCaptureGroupSettings
                Type: Map
                Schema:
                  destination:
                    To: Destination
                    Type: Map
                    Schema:
                      destination_ref_id: DestinationRefId
                  frame_capture_cdn_settings:
                    To: FrameCaptureCdnSettings
                    Type: Map
                    Schema:
                      frame_capture_s3_settings:
                        To: FrameCaptureS3Settings
                        Type: Map
                        Schema:
                          canned_acl: CannedAcl
              hls_group_settings:
                To: HlsGroupSettings
                Type: Map
                Schema:
                  ad_markers: AdMarkers
                  base_url_content: BaseUrlContent
                  base_url_content1: BaseUrlContent1
                  base_url_manifest: BaseUrlManifest
                  base_url_manifest1: BaseUrlManifest1
                  caption_language_mappings:
                    To: CaptionLanguageMappings
                    Type: List
                    Schema:
                      caption_channel: CaptionChannel
                      language_code: LanguageCode
                      language_description: LanguageDescription
                  caption_language_setting: CaptionLanguageSetting
                  client_cache: ClientCache
                  codec_specification: CodecSpecification
                  constant_iv: ConstantIv
                  destination:
                    To: Destination
                    Type: Map
                    Schema:
                      destination_ref_id: DestinationRefId
                  directory_structure: DirectoryStructure
                  discontinuity_tags: DiscontinuityTags
                  encryption_type: EncryptionType
                  hls_cdn_settings:
                    To: HlsCdnSettings
                    Type: Map
                    Schema:
                      hls_akamai_settings:
                        To: HlsAkamaiSettings
                        Type: Map
                        Schema:
                          connection_retry_interval: ConnectionRetryInterval
                          filecache_duration: FilecacheDuration
                          http_transfer_mode: HttpTransferMode
                          num_retries: NumRetries
                          restart_delay: RestartDelay
                          salt: Salt
                          token: Token
                      hls_basic_put_settings:
                        To: HlsBasicPutSettings
                        Type: Map
                        Schema:
                          connection_retry_interval: ConnectionRetryInterval
                          filecache_duration: FilecacheDuration
                          num_retries: NumRetries
                          restart_delay: RestartDelay
                      hls_media_store_settings:
                        To: HlsMediaStoreSettings
                        Type: Map
                        Schema:
                          connection_retry_interval: ConnectionRetryInterval
                          filecache_duration: FilecacheDuration
                          media_store_storage_class: MediaStoreStorageClass
                          num_retries: NumRetries
                          restart_delay: RestartDelay
                      hls_s3_settings:
                        To: HlsS3Settings
                        Type: Map
                        Schema:
                          canned_acl: CannedAcl
                      hls_webdav_settings:
                        To: HlsWebdavSettings
                        Type: Map
                        Schema:
                          connection_retry_interval: ConnectionRetryInterval
                          filecache_duration: FilecacheDuration
                          http_transfer_mode: HttpTransferMode
                          num_retries: NumRetries
                          restart_delay: RestartDelay
                  hls_id3_segment_tagging: HlsId3SegmentTagging
                  iframe_only_playlists: IFrameOnlyPlaylists
                  incomplete_segment_behavior: IncompleteSegmentBehavior
                  index_n_segments: IndexNSegments
                  input_loss_action: InputLossAction
                  iv_in_manifest: IvInManifest
                  iv_source: IvSource
                  keep_segments: KeepSegments
                  key_format: KeyFormat
                  key_format_versions: KeyFormatVersions
                  key_provider_settings:
                    To: KeyProviderSettings
                    Type: Map
                    Schema:
                      static_key_settings:
                        To: StaticKeySettings
                        Type: Map
                        Schema:
                          key_provider_server:
                            To: KeyProviderServer
                            Type: Map
                            Schema:
                              password_param: PasswordParam
                              uri: Uri
                              username: Username
                          static_key_value: StaticKeyValue
                  manifest_compression: ManifestCompression
                  manifest_duration_format: ManifestDurationFormat
                  min_segment_length: MinSegmentLength
                  mode: Mode
                  output_selection: OutputSelection
                  program_date_time: ProgramDateTime
                  program_date_time_clock: ProgramDateTimeClock
                  program_date_time_period: ProgramDateTimePeriod
                  redundant_manifest: RedundantManifest
                  segment_length: SegmentLength
                  segments_per_subdirectory: SegmentsPerSubdirectory
                  stream_inf_resolution: StreamInfResolution
                  timed_metadata_id3_frame: TimedMetadataId3Frame
                  timed_metadata_id3_period: TimedMetadataId3Period
                  timestamp_delta_milliseconds: TimestampDeltaMilliseconds
                  ts_file_mode: TsFileMode
              media_package_group_settings:
                To: MediaPackageGroupSettings
                Type: Map
                Schema:
                  destination:
                    To: Destination
                    Type: Map
                    Schema:
                      destination_ref_id: DestinationRefId
              ms_smooth_group_settings:
                To: MsSmoothGroupSettings
                Type: Map
                Schema:
                  acquisition_point_id: AcquisitionPointId
                  audio_only_timecode_control: AudioOnlyTimecodeControl
                  certificate_mode: CertificateMode
                  connection_retry_interval: ConnectionRetryInterval
                  destination:
                    To: Destination
                    Type: Map
                    Schema:
                      destination_ref_id: DestinationRefId
                  event_id: EventId
                  event_id_mode: EventIdMode
                  event_stop_behavior: EventStopBehavior
                  filecache_duration: FilecacheDuration
                  fragment_length: FragmentLength
                  input_loss_action: InputLossAction
                  num_retries: NumRetries
                  restart_delay: RestartDelay
                  segmentation_mode: SegmentationMode
                  send_delay_ms: SendDelayMs
                  sparse_track_type: SparseTrackType
                  stream_manifest_behavior: StreamManifestBehavior
                  timestamp_offset: TimestampOffset
                  timestamp_offset_mode: TimestampOffsetMode
              rtmp_group_settings:
                To: RtmpGroupSettings
                Type: Map
                Schema:
                  ad_markers: AdMarkers
                  authentication_scheme: AuthenticationScheme
                  cache_full_behavior: CacheFullBehavior
                  cache_length: CacheLength
                  caption_data: CaptionData
                  input_loss_action: InputLossAction
                  restart_delay: RestartDelay
              udp_group_settings:
                To: UdpGroupSettings
                Type: Map
                Schema:
                  input_loss_action: InputLossAction
                  timed_metadata_id3_frame: TimedMetadataId3Frame
                  timed_metadata_id3_period: TimedMetadataId3Period
          outputs:
            To: Outputs
            Type: List
            Schema:
              audio_description_names: AudioDescriptionNames
              caption_description_names: CaptionDescriptionNames
              output_name: OutputName
              output_settings:
                To: OutputSettings
                Type: Map
                Schema:
                  archive_output_settings:
                    To: ArchiveOutputSettings
                    Type: Map
                    Schema:
                      container_settings:
                        To: ContainerSettings
                        Type: Map
                        Schema:
                          m2ts_settings:
                            To: M2tsSettings
                            Type: Map
                            Schema:
                              absent_input_audio_behavior: AbsentInputAudioBehavior
                              arib: Arib
                              arib_captions_pid: AribCaptionsPid
                              arib_captions_pid_control: AribCaptionsPidControl
                              audio_buffer_model: AudioBufferModel
                              audio_frames_per_pes: AudioFramesPerPes
                              audio_pids: AudioPids
                              audio_stream_type: AudioStreamType
                              bitrate: Bitrate
                              buffer_model: BufferModel
                              cc_descriptor: CcDescriptor
                              dvb_nit_settings:
                                To: DvbNitSettings
                                Type: Map
                                Schema:
                                  network_id: NetworkId
                                  network_name: NetworkName
                                  rep_interval: RepInterval
                              dvb_sdt_settings:
                                To: DvbSdtSettings
                                Type: Map
                                Schema:
                                  output_sdt: OutputSdt
                                  rep_interval: RepInterval
                                  service_name: ServiceName
                                  service_provider_name: ServiceProviderName
                              dvb_sub_pids: DvbSubPids
                              dvb_tdt_settings:
                                To: DvbTdtSettings
                                Type: Map
                                Schema:
                                  rep_interval: RepInterval
                              dvb_teletext_pid: DvbTeletextPid
                              ebif: Ebif
                              ebp_audio_interval: EbpAudioInterval
                              ebp_lookahead_ms: EbpLookaheadMs
                              ebp_placement: EbpPlacement
                              ecm_pid: EcmPid
                              es_rate_in_pes: EsRateInPes
                              etv_platform_pid: EtvPlatformPid
                              etv_signal_pid: EtvSignalPid
                              fragment_time: FragmentTime
                              klv: Klv
                              klv_data_pids: KlvDataPids
                              nielsen_id3_behavior: NielsenId3Behavior
                              null_packet_bitrate: NullPacketBitrate
                              pat_interval: PatInterval
                              pcr_control: PcrControl
                              pcr_period: PcrPeriod
                              pcr_pid: PcrPid
                              pmt_interval: PmtInterval
                              pmt_pid: PmtPid
                              program_num: ProgramNum
                              rate_mode: RateMode
                              scte27_pids: Scte27Pids
                              scte35_control: Scte35Control
                              scte35_pid: Scte35Pid
                              segmentation_markers: SegmentationMarkers
                              segmentation_style: SegmentationStyle
                              segmentation_time: SegmentationTime
                              timed_metadata_behavior: TimedMetadataBehavior
                              timed_metadata_pid: TimedMetadataPid
                              transport_stream_id: TransportStreamId
                              video_pid: VideoPid
                      extension: Extension
                      name_modifier: NameModifier
                  frame_capture_output_settings:
                    To: FrameCaptureOutputSettings
                    Type: Map
                    Schema:
                      name_modifier: NameModifier
                  hls_output_settings:
                    To: HlsOutputSettings
                    Type: Map
                    Schema:
                      h265_packaging_type: H265PackagingType
                      hls_settings:
                        To: HlsSettings
                        Type: Map
                        Schema:
                          audio_only_hls_settings:
                            To: AudioOnlyHlsSettings
                            Type: Map
                            Schema:
                              audio_group_id: AudioGroupId
                              audio_only_image:
                                To: AudioOnlyImage
                                Type: Map
                                Schema:
                                  password_param: PasswordParam
                                  uri: Uri
                                  username: Username
                              audio_track_type: AudioTrackType
                              segment_type: SegmentType
                          fmp4_hls_settings:
                            To: Fmp4HlsSettings
                            Type: Map
                            Schema:
                              audio_rendition_sets: AudioRenditionSets
                              nielsen_id3_behavior: NielsenId3Behavior
                              timed_metadata_behavior: TimedMetadataBehavior
                          standard_hls_settings:
                            To: StandardHlsSettings
                            Type: Map
                            Schema:
                              audio_rendition_sets: AudioRenditionSets
                              m3u8_settings:
                                To: M3u8Settings
                                Type: Map
                                Schema:
                                  audio_frames_per_pes: AudioFramesPerPes
                                  audio_pids: AudioPids
                                  ecm_pid: EcmPid
                                  nielsen_id3_behavior: NielsenId3Behavior
                                  pat_interval: PatInterval
                                  pcr_control: PcrControl
                                  pcr_period: PcrPeriod
                                  pcr_pid: PcrPid
                                  pmt_interval: PmtInterval
                                  pmt_pid: PmtPid
                                  program_num: ProgramNum
                                  scte35_behavior: Scte35Behavior
                                  scte35_pid: Scte35Pid
                                  timed_metadata_behavior: TimedMetadataBehavior
                                  timed_metadata_pid: TimedMetadataPid
                                  transport_stream_id: TransportStreamId
                                  video_pid: VideoPid
                      name_modifier: NameModifier
                      segment_modifier: SegmentModifier
                  ms_smooth_output_settings:
                    To: MsSmoothOutputSettings
                    Type: Map
                    Schema:
                      h265_packaging_type: H265PackagingType
                      name_modifier: NameModifier
                  multiplex_output_settings:
                    To: MultiplexOutputSettings
                    Type: Map
                    Schema:
                      destination:
                        To: Destination
                        Type: Map
                        Schema:
                          destination_ref_id: DestinationRefId
                  rtmp_output_settings:
                    To: RtmpOutputSettings
                    Type: Map
                    Schema:
                      certificate_mode: CertificateMode
                      connection_retry_interval: ConnectionRetryInterval
                      destination:
                        To: Destination
                        Type: Map
                        Schema:
                          destination_ref_id: DestinationRefId
                      num_retries: NumRetries
                  udp_output_settings:
                    To: UdpOutputSettings
                    Type: Map
                    Schema:
                      buffer_msec: BufferMsec
                      container_settings:
                        To: ContainerSettings
                        Type: Map
                        Schema:
                          m2ts_settings:
                            To: M2tsSettings
                            Type: Map
                            Schema:
                              absent_input_audio_behavior: AbsentInputAudioBehavior
                              arib: Arib
                              arib_captions_pid: AribCaptionsPid
                              arib_captions_pid_control: AribCaptionsPidControl
                              audio_buffer_model: AudioBufferModel
                              audio_frames_per_pes: AudioFramesPerPes
                              audio_pids: AudioPids
                              audio_stream_type: AudioStreamType
                              bitrate: Bitrate
                              buffer_model: BufferModel
                              cc_descriptor: CcDescriptor
                              dvb_nit_settings:
                                To: DvbNitSettings
                                Type: Map
                                Schema:
                                  network_id: NetworkId
                                  network_name: NetworkName
                                  rep_interval: RepInterval
                              dvb_sdt_settings:
                                To: DvbSdtSettings
                                Type: Map
                                Schema:
                                  output_sdt: OutputSdt
                                  rep_interval: RepInterval
                                  service_name: ServiceName
                                  service_provider_name: ServiceProviderName
                              dvb_sub_pids: DvbSubPids
                              dvb_tdt_settings:
                                To: DvbTdtSettings
                                Type: Map
                                Schema:
                                  rep_interval: RepInterval
                              dvb_teletext_pid: DvbTeletextPid
                              ebif: Ebif
                              ebp_audio_interval: EbpAudioInterval
                              ebp_lookahead_ms: EbpLookaheadMs
                              ebp_placement: EbpPlacement
                              ecm_pid: EcmPid
                              es_rate_in_pes: EsRateInPes
                              etv_platform_pid: EtvPlatformPid
                              etv_signal_pid: EtvSignalPid
                              fragment_time: FragmentTime
                              klv: Klv
                              klv_data_pids: KlvDataPids
                              nielsen_id3_behavior: NielsenId3Behavior
                              null_packet_bitrate: NullPacketBitrate
                              pat_interval: PatInterval
                              pcr_control: PcrControl
                              pcr_period: PcrPeriod
                              pcr_pid: PcrPid
                              pmt_interval: PmtInterval
                              pmt_pid: PmtPid
                              program_num: ProgramNum
                              rate_mode: RateMode
                              scte27_pids: Scte27Pids
                              scte35_control: Scte35Control
                              scte35_pid: Scte35Pid
                              segmentation_markers: SegmentationMarkers
                              segmentation_style: SegmentationStyle
                              segmentation_time: SegmentationTime
                              timed_metadata_behavior: TimedMetadataBehavior
                              timed_metadata_pid: TimedMetadataPid
                              transport_stream_id: TransportStreamId
                              video_pid: VideoPid
                      destination:
                        To: Destination
                        Type: Map
                        Schema:
                          destination_ref_id: DestinationRefId
                      fec_output_settings:
                        To: FecOutputSettings
                        Type: Map
                        Schema:
                          column_depth: ColumnDepth
                          include_fec: IncludeFec
                          row_length: RowLength
              video_description_name: VideoDescriptionName
      timecode_config:
        To: TimecodeConfig
        Type: Map
        Schema:
          source: Source
          sync_threshold: SyncThreshold
      video_descriptions:
        To: VideoDescriptions
        Type: List
        Schema:
          codec_settings:
            To: CodecSettings
            Type: Map
            Schema:
              frame_capture_settings:
                To: FrameCaptureSettings
                Type: Map
                Schema:
                  capture_interval: CaptureInterval
                  capture_interval_units: CaptureIntervalUnits
              h264_settings:
                To: H264Settings
                Type: Map
                Schema:
                  adaptive_quantization: AdaptiveQuantization
                  afd_signaling: AfdSignaling
                  bitrate: Bitrate
                  buf_fill_pct: BufFillPct
                  buf_size: BufSize
                  color_metadata: ColorMetadata
                  entropy_encoding: EntropyEncoding
                  filter_settings:
                    To: FilterSettings
                    Type: Map
                    Schema:
                      temporal_filter_settings:
                        To: TemporalFilterSettings
                        Type: Map
                        Schema:
                          post_filter_sharpening: PostFilterSharpening
                          strength: Strength
                  fixed_afd: FixedAfd
                  flicker_aq: FlickerAq
                  force_field_pictures: ForceFieldPictures
                  framerate_control: FramerateControl
                  framerate_denominator: FramerateDenominator
                  framerate_numerator: FramerateNumerator
                  gop_b_reference: GopBReference
                  gop_closed_cadence: GopClosedCadence
                  gop_num_b_frames: GopNumBFrames
                  gop_size: GopSize
                  gop_size_units: GopSizeUnits
                  level: Level
                  look_ahead_rate_control: LookAheadRateControl
                  max_bitrate: MaxBitrate
                  min_i_interval: MinIInterval
                  num_ref_frames: NumRefFrames
                  par_control: ParControl
                  par_denominator: ParDenominator
                  par_numerator: ParNumerator
                  profile: Profile
                  quality_level: QualityLevel
                  qvbr_quality_level: QvbrQualityLevel
                  rate_control_mode: RateControlMode
                  scan_type: ScanType
                  scene_change_detect: SceneChangeDetect
                  slices: Slices
                  softness: Softness
                  spatial_aq: SpatialAq
                  subgop_length: SubgopLength
                  syntax: Syntax
                  temporal_aq: TemporalAq
                  timecode_insertion: TimecodeInsertion
              h265_settings:
                To: H265Settings
                Type: Map
                Schema:
                  adaptive_quantization: AdaptiveQuantization
                  afd_signaling: AfdSignaling
                  alternative_transfer_function: AlternativeTransferFunction
                  bitrate: Bitrate
                  buf_size: BufSize
                  color_metadata: ColorMetadata
                  color_space_settings:
                    To: ColorSpaceSettings
                    Type: Map
                    Schema:
                      hdr10_settings:
                        To: Hdr10Settings
                        Type: Map
                        Schema:
                          max_cll: MaxCll
                          max_fall: MaxFall
                  filter_settings:
                    To: FilterSettings
                    Type: Map
                    Schema:
                      temporal_filter_settings:
                        To: TemporalFilterSettings
                        Type: Map
                        Schema:
                          post_filter_sharpening: PostFilterSharpening
                          strength: Strength
                  fixed_afd: FixedAfd
                  flicker_aq: FlickerAq
                  framerate_denominator: FramerateDenominator
                  framerate_numerator: FramerateNumerator
                  gop_closed_cadence: GopClosedCadence
                  gop_size: GopSize
                  gop_size_units: GopSizeUnits
                  level: Level
                  look_ahead_rate_control: LookAheadRateControl
                  max_bitrate: MaxBitrate
                  min_i_interval: MinIInterval
                  min_qp: MinQp
                  mv_over_picture_boundaries: MvOverPictureBoundaries
                  mv_temporal_predictor: MvTemporalPredictor
                  par_denominator: ParDenominator
                  par_numerator: ParNumerator
                  profile: Profile
                  qvbr_quality_level: QvbrQualityLevel
                  rate_control_mode: RateControlMode
                  scan_type: ScanType
                  scene_change_detect: SceneChangeDetect
                  slices: Slices
                  tier: Tier
                  tile_height: TileHeight
                  tile_padding: TilePadding
                  tile_width: TileWidth
                  timecode_burnin_settings:
                    To: TimecodeBurninSettings
                    Type: Map
                    Schema:
                      prefix: Prefix
                  timecode_insertion: TimecodeInsertion
                  treeblock_size: TreeblockSize
          height: Height
          name: Name
          respond_to_afd: RespondToAfd
          scaling_behavior: ScalingBehavior
          sharpness: Sharpness
          width: Width
  input_attachments:
    To: InputAttachments
    Type: List
    Schema:
      automatic_input_failover_settings:
        To: AutomaticInputFailoverSettings
        Type: Map
        Schema:
          error_clear_time_msec: ErrorClearTimeMsec
          failover_condition:
            To: FailoverConditions
            Type: List
            Schema:
              failover_condition_settings:
                To: FailoverConditionSettings
                Type: Map
                Schema:
                  audio_silence_settings:
                    To: AudioSilenceSettings
                    Type: Map
                    Schema:
                      audio_selector_name: AudioSelectorName
                      audio_silence_threshold_msec: AudioSilenceThresholdMsec
                  input_loss_settings:
                    To: InputLossSettings
                    Type: Map
                    Schema:
                      input_loss_threshold_msec: InputLossThresholdMsec
                  video_black_settings:
                    To: VideoBlackSettings
                    Type: Map
                    Schema:
                      black_detect_threshold: BlackDetectThreshold
                      video_black_threshold_msec: VideoBlackThresholdMsec
          input_preference: InputPreference
          secondary_input_id: SecondaryInputId
      input_attachment_name: InputAttachmentName
      input_id: InputId
      input_settings:
        To: InputSettings
        Type: Map
        Schema:
          audio_selector:
            To: AudioSelectors
            Type: List
            Schema:
              name: Name
              selector_settings:
                To: SelectorSettings
                Type: Map
                Schema:
                  audio_hls_rendition_selection:
                    To: AudioHlsRenditionSelection
                    Type: Map
                    Schema:
                      group_id: GroupId
                      name: Name
                  audio_language_selection:
                    To: AudioLanguageSelection
                    Type: Map
                    Schema:
                      language_code: LanguageCode
                      language_selection_policy: LanguageSelectionPolicy
                  audio_pid_selection:
                    To: AudioPidSelection
                    Type: Map
                    Schema:
                      pid: Pid
                  audio_track_selection:
                    To: AudioTrackSelection
                    Type: Map
                    Schema:
                      dolby_e_decode:
                        To: DolbyEDecode
                        Type: Map
                        Schema:
                          program_selection: ProgramSelection
                      tracks:
                        To: Tracks
                        Type: List
                        Schema:
                          track: Track
          caption_selector:
            To: CaptionSelectors
            Type: List
            Schema:
              language_code: LanguageCode
              name: Name
              selector_settings:
                To: SelectorSettings
                Type: Map
                Schema:
                  ancillary_source_settings:
                    To: AncillarySourceSettings
                    Type: Map
                    Schema:
                      source_ancillary_channel_number: SourceAncillaryChannelNumber
                  dvb_sub_source_settings:
                    To: DvbSubSourceSettings
                    Type: Map
                    Schema:
                      ocr_language: OcrLanguage
                      pid: Pid
                  embedded_source_settings:
                    To: EmbeddedSourceSettings
                    Type: Map
                    Schema:
                      convert_608_to_708: Convert608To708
                      scte20_detection: Scte20Detection
                      source_608_channel_number: Source608ChannelNumber
                  scte20_source_settings:
                    To: Scte20SourceSettings
                    Type: Map
                    Schema:
                      convert_608_to_708: Convert608To708
                      source_608_channel_number: Source608ChannelNumber
                  scte27_source_settings:
                    To: Scte27SourceSettings
                    Type: Map
                    Schema:
                      ocr_language: OcrLanguage
                      pid: Pid
                  teletext_source_settings:
                    To: TeletextSourceSettings
                    Type: Map
                    Schema:
                      output_rectangle:
                        To: OutputRectangle
                        Type: Map
                        Schema:
                          height: Height
                          left_offset: LeftOffset
                          top_offset: TopOffset
                          width: Width
                      page_number: PageNumber
          deblock_filter: DeblockFilter
          denoise_filter: DenoiseFilter
          filter_strength: FilterStrength
          input_filter: InputFilter
          network_input_settings:
            To: NetworkInputSettings
            Type: Map
            Schema:
              hls_input_settings:
                To: HlsInputSettings
                Type: Map
                Schema:
                  bandwidth: Bandwidth
                  buffer_segments: BufferSegments
                  retries: Retries
                  retry_interval: RetryInterval
                  scte35_source: Scte35Source
              server_validation: ServerValidation
          scte35_pid: Scte35Pid
          smpte2038_data_preference: Smpte2038DataPreference
          source_end_behavior: SourceEndBehavior
          video_selector:
            To: VideoSelector
            Type: Map
            Schema:
              color_space: ColorSpace
              color_space_usage: ColorSpaceUsage
  input_specification:
    To: InputSpecification
    Type: Map
    Schema:
      codec: Codec
      input_resolution: Resolution
      maximum_bitrate: MaximumBitrate
  log_level: LogLevel
  maintenance:
    To: Maintenance
    Type: Map
    Schema:
      maintenance_day: MaintenanceDay
      maintenance_start_time: MaintenanceStartTime
  name: Name
  role_arn: RoleArn
  tags: Tags
  vpc:
    To: Vpc
    Type: Map
    Schema:
      public_address_allocation_ids: PublicAddressAllocationIds
      security_group_ids: SecurityGroupIds
      subnet_ids: SubnetIds
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: encoder_settings.audio_descriptions.audio_watermark_settings, encoder_settings.audio_descriptions.codec_settings.pass_through_settings, encoder_settings.caption_descriptions.destination_settings.arib_destination_settings, encoder_settings.caption_descriptions.destination_settings.embedded_destination_settings, encoder_settings.caption_descriptions.destination_settings.embedded_plus_scte20_destination_settings, encoder_settings.caption_descriptions.destination_settings.rtmp_caption_info_destination_settings, encoder_settings.caption_descriptions.destination_settings.scte20_plus_embedded_destination_settings, encoder_settings.caption_descriptions.destination_settings.scte27_destination_settings, encoder_settings.caption_descriptions.destination_settings.smpte_tt_destination_settings, encoder_settings.caption_descriptions.destination_settings.teletext_destination_settings, encoder_settings.motion_graphics_configuration.motion_graphics_settings, encoder_settings.output_groups.output_group_settings.multiplex_group_settings, encoder_settings.output_groups.outputs.output_settings.archive_output_settings.container_settings.raw_settings, encoder_settings.output_groups.outputs.output_settings.hls_output_settings.hls_settings.frame_capture_hls_settings, encoder_settings.output_groups.outputs.output_settings.media_package_output_settings, encoder_settings.video_descriptions.codec_settings.h265_settings.color_space_settings.color_space_passthrough_settings, encoder_settings.video_descriptions.codec_settings.h265_settings.color_space_settings.dolby_vision81_settings, encoder_settings.video_descriptions.codec_settings.h265_settings.color_space_settings.rec601_settings, encoder_settings.video_descriptions.codec_settings.h265_settings.color_space_settings.rec709_settings, encoder_settings.video_descriptions.codec_settings.h265_settings.timecode_burnin_settings.timecode_burnin_font_size, encoder_settings.video_descriptions.codec_settings.h265_settings.timecode_burnin_settings.timecode_burnin_position, input_attachments.input_settings.caption_selector.selector_settings.arib_source_settings, start_channel
