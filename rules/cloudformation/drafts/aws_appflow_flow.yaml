Version: 1
Draft: true
ResourceType: {From: aws_appflow_flow, To: AWS::AppFlow::Flow}
Properties:
  description: Description
  kms_arn: KMSArn
  metadata_catalog_config:
    To: MetadataCatalogConfig
    Type: Map
    Schema:
      glue_data_catalog:
        To: GlueDataCatalog
        Type: Map
        Schema:
          database_name: DatabaseName
          role_arn: RoleArn
          table_prefix: TablePrefix
  name: FlowName
  source_flow_config:
    To: SourceFlowConfig
    Type: Map
    Schema:
      api_version: ApiVersion
      connector_profile_name: ConnectorProfileName
      connector_type: ConnectorType
      incremental_pull_config:
        To: IncrementalPullConfig
        Type: Map
        Schema:
          datetime_type_field_name: DatetimeTypeFieldName
      source_connector_properties:
        To: SourceConnectorProperties
        Type: Map
        Schema:
          amplitude:
            To: Amplitude
            Type: Map
            Schema:
              object: Object
          custom_connector:
            To: CustomConnector
            Type: Map
            Schema:
              custom_properties: CustomProperties
              entity_name: EntityName
          datadog:
            To: Datadog
            Type: Map
            Schema:
              object: Object
          dynatrace:
            To: Dynatrace
            Type: Map
            Schema:
              object: Object
          google_analytics:
            To: GoogleAnalytics
            Type: Map
            Schema:
              object: Object
          infor_nexus:
            To: InforNexus
            Type: Map
            Schema:
              object: Object
          marketo:
            To: Marketo
            Type: Map
            Schema:
              object: Object
          s3:
            To: S3
            Type: Map
            Schema:
              bucket_name: BucketName
              bucket_prefix: BucketPrefix
              s3_input_format_config:
                To: S3InputFormatConfig
                Type: Map
                Schema:
                  s3_input_file_type: S3InputFileType
          salesforce:
            To: Salesforce
            Type: Map
            Schema:
              data_transfer_api: DataTransferApi
              enable_dynamic_field_update: EnableDynamicFieldUpdate
              include_deleted_records: IncludeDeletedRecords
              object: Object
          sapo_data:
            To: SAPOData
            Type: Map
            Schema:
              object_path: ObjectPath
              pagination_config:
                To: paginationConfig
                Type: Map
                Schema:
                  max_page_size: maxPageSize
          service_now:
            To: ServiceNow
            Type: Map
            Schema:
              object: Object
          singular:
            To: Singular
            Type: Map
            Schema:
              object: Object
          slack:
            To: Slack
            Type: Map
            Schema:
              object: Object
          trendmicro:
            To: Trendmicro
            Type: Map
            Schema:
              object: Object
          veeva:
            To: Veeva
            Type: Map
            Schema:
              document_type: DocumentType
              include_all_versions: IncludeAllVersions
              include_renditions: IncludeRenditions
              include_source_files: IncludeSourceFiles
              object: Object
          zendesk:
            To: Zendesk
            Type: Map
            Schema:
              object: Object
  tags: {To: Tags, Handler: tags_dict_to_list}
  task:
    To: Tasks
    Type: List
    Schema:
      connector_operator:
        To: ConnectorOperator
        Type: Map
        Schema:
          amplitude: Amplitude
          custom_connector: CustomConnector
          datadog: Datadog
          dynatrace: Dynatrace
          google_analytics: GoogleAnalytics
          infor_nexus: InforNexus
          marketo: Marketo
          s3: S3
          salesforce: Salesforce
          sapo_data: SAPOData
          service_now: ServiceNow
          singular: Singular
          slack: Slack
          trendmicro: Trendmicro
          veeva: Veeva
          zendesk: Zendesk
      destination_field: DestinationField
      source_fields: SourceFields
      task_properties: {To: TaskProperties, Handler: tags_dict_to_list}
      task_type: TaskType
  trigger_config:
    To: TriggerConfig
    Type: Map
    Schema:
      trigger_type: TriggerType
Attributes:
  arn: FlowArn
# Unmapped: destination_flow_config, source_flow_config.source_connector_properties.sapo_data.parallelism_config, trigger_config.trigger_properties
