Version: 1
Draft: true
ResourceType: {From: aws_customerprofiles_domain, To: AWS::CustomerProfiles::Domain}
Properties:
  dead_letter_queue_url: DeadLetterQueueUrl
  default_encryption_key: DefaultEncryptionKey
  default_expiration_days: DefaultExpirationDays
  domain_name: DomainName
  matching:
    To: Matching
    Type: Map
    Schema:
      auto_merging:
        To: AutoMerging
        Type: Map
        Schema:
          conflict_resolution:
            To: ConflictResolution
            Type: Map
            Schema:
              conflict_resolving_model: ConflictResolvingModel
              source_name: SourceName
          consolidation:
            To: Consolidation
            Type: Map
            Schema:
              matching_attributes_list: MatchingAttributesList
          enabled: Enabled
          min_allowed_confidence_score_for_merging: MinAllowedConfidenceScoreForMerging
      enabled: Enabled
      exporting_config:
        To: ExportingConfig
        Type: Map
        Schema:
          s3_exporting:
            To: S3Exporting
            Type: Map
            Schema:
              s3_bucket_name: S3BucketName
              s3_key_name: S3KeyName
      job_schedule:
        To: JobSchedule
        Type: Map
        Schema:
          day_of_the_week: DayOfTheWeek
          time: Time
  rule_based_matching:
    To: RuleBasedMatching
    Type: Map
    Schema:
      attribute_types_selector:
        To: AttributeTypesSelector
        Type: Map
        Schema:
          address: Address
          attribute_matching_model: AttributeMatchingModel
          email_address: EmailAddress
          phone_number: PhoneNumber
      conflict_resolution:
        To: ConflictResolution
        Type: Map
        Schema:
          conflict_resolving_model: ConflictResolvingModel
          source_name: SourceName
      enabled: Enabled
      exporting_config:
        To: ExportingConfig
        Type: Map
        Schema:
          s3_exporting:
            To: S3Exporting
            Type: Map
            Schema:
              s3_bucket_name: S3BucketName
              s3_key_name: S3KeyName
      matching_rules:
        To: MatchingRules
        Type: List
        Schema:
          rule: Rule
      max_allowed_rule_level_for_matching: MaxAllowedRuleLevelForMatching
      max_allowed_rule_level_for_merging: MaxAllowedRuleLevelForMerging
      status: Status
  tags: {To: Tags, Handler: tags_dict_to_list}
