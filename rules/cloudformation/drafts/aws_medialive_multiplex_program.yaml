Version: 1
Draft: true
ResourceType: {From: aws_medialive_multiplex_program, To: AWS::MediaLive::Multiplexprogram}
Properties:
  multiplex_id: MultiplexId
  multiplex_program_settings:
    To: MultiplexProgramSettings
    Type: Map
    Schema:
      preferred_channel_pipeline: PreferredChannelPipeline
      program_number: ProgramNumber
      service_descriptor:
        To: ServiceDescriptor
        Type: Map
        Schema:
          provider_name: ProviderName
          service_name: ServiceName
      video_settings:
        To: VideoSettings
        Type: Map
        Schema:
          constant_bitrate: ConstantBitrate
          statmux_settings:
            To: StatmuxSettings
            Type: Map
            Schema:
              maximum_bitrate: MaximumBitrate
              minimum_bitrate: MinimumBitrate
              priority: Priority
  program_name: ProgramName
