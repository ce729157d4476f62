Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_log_transformer, To: AWS::Logs::Transformer}
Properties:
  log_group_arn: LogGroupIdentifier
  transformer_config:
    To: TransformerConfig
    Type: List
    Schema:
      add_keys:
        To: AddKeys
        Type: Map
        Schema:
          entry:
            To: Entries
            Type: List
            Schema:
              key: Key
              overwrite_if_exists: OverwriteIfExists
              value: Value
      copy_value:
        To: CopyValue
        Type: Map
        Schema:
          entry:
            To: Entries
            Type: List
            Schema:
              overwrite_if_exists: OverwriteIfExists
              source: Source
              target: Target
      csv:
        To: Csv
        Type: Map
        Schema:
          columns: Columns
          delimiter: Delimiter
          quote_character: QuoteCharacter
          source: Source
      date_time_converter:
        To: DateTimeConverter
        Type: Map
        Schema:
          locale: Locale
          match_patterns: MatchPatterns
          source: Source
          source_timezone: SourceTimezone
          target: Target
          target_format: TargetFormat
          target_timezone: TargetTimezone
      delete_keys:
        To: DeleteKeys
        Type: Map
        Schema:
          with_keys: WithKeys
      grok:
        To: Grok
        Type: Map
        Schema:
          match: Match
          source: Source
      list_to_map:
        To: ListToMap
        Type: Map
        Schema:
          flatten: Flatten
          flattened_element: FlattenedElement
          key: Key
          source: Source
          target: Target
          value_key: ValueKey
      lower_case_string:
        To: LowerCaseString
        Type: Map
        Schema:
          with_keys: WithKeys
      move_keys:
        To: MoveKeys
        Type: Map
        Schema:
          entry:
            To: Entries
            Type: List
            Schema:
              overwrite_if_exists: OverwriteIfExists
              source: Source
              target: Target
      parse_cloudfront:
        To: ParseCloudfront
        Type: Map
        Schema:
          source: Source
      parse_json:
        To: ParseJSON
        Type: Map
        Schema:
          destination: Destination
          source: Source
      parse_key_value:
        To: ParseKeyValue
        Type: Map
        Schema:
          destination: Destination
          field_delimiter: FieldDelimiter
          key_prefix: KeyPrefix
          key_value_delimiter: KeyValueDelimiter
          non_match_value: NonMatchValue
          overwrite_if_exists: OverwriteIfExists
          source: Source
      parse_postgres:
        To: ParsePostgres
        Type: Map
        Schema:
          source: Source
      parse_route53:
        To: ParseRoute53
        Type: Map
        Schema:
          source: Source
      parse_to_ocsf:
        To: ParseToOCSF
        Type: Map
        Schema:
          event_source: EventSource
          ocsf_version: OcsfVersion
          source: Source
      parse_vpc:
        To: ParseVPC
        Type: Map
        Schema:
          source: Source
      parse_waf:
        To: ParseWAF
        Type: Map
        Schema:
          source: Source
      rename_keys:
        To: RenameKeys
        Type: Map
        Schema:
          entry:
            To: Entries
            Type: List
            Schema:
              key: Key
              overwrite_if_exists: OverwriteIfExists
              rename_to: RenameTo
      split_string:
        To: SplitString
        Type: Map
        Schema:
          entry:
            To: Entries
            Type: List
            Schema:
              delimiter: Delimiter
              source: Source
      substitute_string:
        To: SubstituteString
        Type: Map
        Schema:
          entry:
            To: Entries
            Type: List
            Schema:
              from: From
              source: Source
              to: To
      trim_string:
        To: TrimString
        Type: Map
        Schema:
          with_keys: WithKeys
      type_converter:
        To: TypeConverter
        Type: Map
        Schema:
          entry:
            To: Entries
            Type: List
            Schema:
              key: Key
              type: Type
      upper_case_string:
        To: UpperCaseString
        Type: Map
        Schema:
          with_keys: WithKeys
