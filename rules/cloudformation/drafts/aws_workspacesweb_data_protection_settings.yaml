Version: 1
Draft: true
ResourceType: {From: aws_workspacesweb_data_protection_settings, To: AWS::WorkSpacesWeb::DataProtectionSettings}
Properties:
  additional_encryption_context: AdditionalEncryptionContext
  customer_managed_key: CustomerManagedKey
  description: Description
  display_name: DisplayName
  inline_redaction_configuration:
    To: InlineRedactionConfiguration
    Type: Map
    Schema:
      global_confidence_level: GlobalConfidenceLevel
      global_enforced_urls: GlobalEnforcedUrls
      global_exempt_urls: GlobalExemptUrls
      inline_redaction_pattern:
        To: InlineRedactionPatterns
        Type: List
        Schema:
          built_in_pattern_id: BuiltInPatternId
          confidence_level: ConfidenceLevel
          custom_pattern:
            To: CustomPattern
            Type: Map
            Schema:
              keyword_regex: KeywordRegex
              pattern_description: PatternDescription
              pattern_name: PatternName
              pattern_regex: PatternRegex
          enforced_urls: EnforcedUrls
          exempt_urls: ExemptUrls
          redaction_place_holder:
            To: RedactionPlaceHolder
            Type: Map
            Schema:
              redaction_place_holder_text: RedactionPlaceHolderText
              redaction_place_holder_type: RedactionPlaceHolderType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  associated_portal_arns: AssociatedPortalArns
  data_protection_settings_arn: DataProtectionSettingsArn
