Version: 1
Draft: true
ResourceType: {From: aws_fsx_data_repository_association, To: AWS::FSx::DataRepositoryAssociation}
Properties:
  batch_import_meta_data_on_create: BatchImportMetaDataOnCreate
  data_repository_path: DataRepositoryPath
  file_system_id: FileSystemId
  file_system_path: FileSystemPath
  imported_file_chunk_size: ImportedFileChunkSize
  s3:
    To: S3
    Type: Map
    Schema:
      auto_export_policy:
        To: AutoExportPolicy
        Type: Map
        Schema:
          events: Events
      auto_import_policy:
        To: AutoImportPolicy
        Type: Map
        Schema:
          events: Events
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: 'att("ResourceARN")'}
  association_id: AssociationId
  id: {Value: ref()}
# Unmapped: delete_data_in_filesystem
