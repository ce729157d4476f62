Version: 1
Draft: true
ResourceType: {From: aws_kendra_data_source, To: AWS::Kendra::DataSource}
Properties:
  configuration:
    To: DataSourceConfiguration
    Type: Map
    Schema:
      s3_configuration:
        To: S3Configuration
        Type: Map
        Schema:
          access_control_list_configuration:
            To: AccessControlListConfiguration
            Type: Map
            Schema:
              key_path: KeyPath
          bucket_name: BucketName
          documents_metadata_configuration:
            To: DocumentsMetadataConfiguration
            Type: Map
            Schema:
              s3_prefix: S3Prefix
          exclusion_patterns: ExclusionPatterns
          inclusion_patterns: InclusionPatterns
          inclusion_prefixes: InclusionPrefixes
      web_crawler_configuration:
        To: WebCrawlerConfiguration
        Type: Map
        Schema:
          authentication_configuration:
            To: AuthenticationConfiguration
            Type: Map
            Schema:
              basic_authentication:
                To: BasicAuthentication
                Type: List
                Schema:
                  credentials: Credentials
                  host: Host
                  port: Port
          crawl_depth: CrawlDepth
          max_content_size_per_page_in_mega_bytes: MaxContentSizePerPageInMegaBytes
          max_links_per_page: MaxLinksPerPage
          max_urls_per_minute_crawl_rate: MaxUrlsPerMinuteCrawlRate
          proxy_configuration:
            To: ProxyConfiguration
            Type: Map
            Schema:
              credentials: Credentials
              host: Host
              port: Port
          url_exclusion_patterns: UrlExclusionPatterns
          url_inclusion_patterns: UrlInclusionPatterns
          urls:
            To: Urls
            Type: Map
            Schema:
              seed_url_configuration:
                To: SeedUrlConfiguration
                Type: Map
                Schema:
                  seed_urls: SeedUrls
                  web_crawler_mode: WebCrawlerMode
              site_maps_configuration:
                To: SiteMapsConfiguration
                Type: Map
                Schema:
                  site_maps: SiteMaps
  custom_document_enrichment_configuration:
    To: CustomDocumentEnrichmentConfiguration
    Type: Map
    Schema:
      inline_configurations:
        To: InlineConfigurations
        Type: List
        Schema:
          condition:
            To: Condition
            Type: Map
            Schema:
              condition_document_attribute_key: ConditionDocumentAttributeKey
              condition_on_value:
                To: ConditionOnValue
                Type: Map
                Schema:
                  date_value: DateValue
                  long_value: LongValue
                  string_list_value: StringListValue
                  string_value: StringValue
              operator: Operator
          document_content_deletion: DocumentContentDeletion
          target:
            To: Target
            Type: Map
            Schema:
              target_document_attribute_key: TargetDocumentAttributeKey
              target_document_attribute_value:
                To: TargetDocumentAttributeValue
                Type: Map
                Schema:
                  date_value: DateValue
                  long_value: LongValue
                  string_list_value: StringListValue
                  string_value: StringValue
              target_document_attribute_value_deletion: TargetDocumentAttributeValueDeletion
      post_extraction_hook_configuration:
        To: PostExtractionHookConfiguration
        Type: Map
        Schema:
          invocation_condition:
            To: InvocationCondition
            Type: Map
            Schema:
              condition_document_attribute_key: ConditionDocumentAttributeKey
              condition_on_value:
                To: ConditionOnValue
                Type: Map
                Schema:
                  date_value: DateValue
                  long_value: LongValue
                  string_list_value: StringListValue
                  string_value: StringValue
              operator: Operator
          lambda_arn: LambdaArn
          s3_bucket: S3Bucket
      pre_extraction_hook_configuration:
        To: PreExtractionHookConfiguration
        Type: Map
        Schema:
          invocation_condition:
            To: InvocationCondition
            Type: Map
            Schema:
              condition_document_attribute_key: ConditionDocumentAttributeKey
              condition_on_value:
                To: ConditionOnValue
                Type: Map
                Schema:
                  date_value: DateValue
                  long_value: LongValue
                  string_list_value: StringListValue
                  string_value: StringValue
              operator: Operator
          lambda_arn: LambdaArn
          s3_bucket: S3Bucket
      role_arn: RoleArn
  description: Description
  index_id: IndexId
  language_code: LanguageCode
  name: Name
  role_arn: RoleArn
  schedule: Schedule
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
Attributes:
  arn: Arn
  id: {Value: '"${att("Id")}/${self.index_id}"'}
# Unmapped: configuration.template_configuration
