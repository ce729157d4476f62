Version: 1
Draft: true
ResourceType: {From: aws_workspacesweb_session_logger, To: AWS::WorkSpacesWeb::SessionLogger}
Properties:
  additional_encryption_context: AdditionalEncryptionContext
  customer_managed_key: CustomerManagedKey
  display_name: DisplayName
  event_filter:
    To: EventFilter
    Type: Map
    Schema:
      include: Include
  log_configuration:
    To: LogConfiguration
    Type: Map
    Schema:
      s3:
        To: S3
        Type: Map
        Schema:
          bucket: Bucket
          bucket_owner: BucketOwner
          folder_structure: FolderStructure
          key_prefix: KeyPrefix
          log_file_format: LogFileFormat
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  associated_portal_arns: AssociatedPortalArns
  session_logger_arn: SessionLoggerArn
# Unmapped: event_filter.all
