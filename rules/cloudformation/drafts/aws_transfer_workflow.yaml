Version: 1
Draft: true
ResourceType: {From: aws_transfer_workflow, To: AWS::Transfer::Workflow}
Properties:
  description: Description
  on_exception_steps:
    To: OnExceptionSteps
    Type: List
    Schema:
      copy_step_details:
        To: CopyStepDetails
        Type: Map
        Schema:
          destination_file_location:
            To: DestinationFileLocation
            Type: Map
            Schema:
              s3_file_location:
                To: S3FileLocation
                Type: Map
                Schema:
                  bucket: Bucket
                  key: Key
          name: Name
          overwrite_existing: {To: OverwriteExisting, Default: "FALSE"}
          source_file_location: SourceFileLocation
      custom_step_details:
        To: CustomStepDetails
        Type: Map
        Schema:
          name: Name
          source_file_location: SourceFileLocation
          target: Target
          timeout_seconds: TimeoutSeconds
      decrypt_step_details:
        To: DecryptStepDetails
        Type: Map
        Schema:
          destination_file_location:
            To: DestinationFileLocation
            Type: Map
            Schema:
              efs_file_location:
                To: EfsFileLocation
                Type: Map
                Schema:
                  file_system_id: FileSystemId
                  path: Path
              s3_file_location:
                To: S3FileLocation
                Type: Map
                Schema:
                  bucket: Bucket
                  key: Key
          name: Name
          overwrite_existing: {To: OverwriteExisting, Default: "FALSE"}
          source_file_location: SourceFileLocation
          type: Type
      delete_step_details:
        To: DeleteStepDetails
        Type: Map
        Schema:
          name: Name
          source_file_location: SourceFileLocation
      tag_step_details:
        To: TagStepDetails
        Type: Map
        Schema:
          name: Name
          source_file_location: SourceFileLocation
          tags:
            To: Tags
            Type: List
            Schema:
              key: Key
              value: Value
      type: Type
  steps:
    To: Steps
    Type: List
    Schema:
      copy_step_details:
        To: CopyStepDetails
        Type: Map
        Schema:
          destination_file_location:
            To: DestinationFileLocation
            Type: Map
            Schema:
              s3_file_location:
                To: S3FileLocation
                Type: Map
                Schema:
                  bucket: Bucket
                  key: Key
          name: Name
          overwrite_existing: {To: OverwriteExisting, Default: "FALSE"}
          source_file_location: SourceFileLocation
      custom_step_details:
        To: CustomStepDetails
        Type: Map
        Schema:
          name: Name
          source_file_location: SourceFileLocation
          target: Target
          timeout_seconds: TimeoutSeconds
      decrypt_step_details:
        To: DecryptStepDetails
        Type: Map
        Schema:
          destination_file_location:
            To: DestinationFileLocation
            Type: Map
            Schema:
              efs_file_location:
                To: EfsFileLocation
                Type: Map
                Schema:
                  file_system_id: FileSystemId
                  path: Path
              s3_file_location:
                To: S3FileLocation
                Type: Map
                Schema:
                  bucket: Bucket
                  key: Key
          name: Name
          overwrite_existing: {To: OverwriteExisting, Default: "FALSE"}
          source_file_location: SourceFileLocation
          type: Type
      delete_step_details:
        To: DeleteStepDetails
        Type: Map
        Schema:
          name: Name
          source_file_location: SourceFileLocation
      tag_step_details:
        To: TagStepDetails
        Type: Map
        Schema:
          name: Name
          source_file_location: SourceFileLocation
          tags:
            To: Tags
            Type: List
            Schema:
              key: Key
              value: Value
      type: Type
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: on_exception_steps.copy_step_details.destination_file_location.efs_file_location, steps.copy_step_details.destination_file_location.efs_file_location
