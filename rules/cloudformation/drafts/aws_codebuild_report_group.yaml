Version: 1
Draft: true
ResourceType: {From: aws_codebuild_report_group, To: AWS::CodeBuild::ReportGroup}
Properties:
  delete_reports: DeleteReports
  export_config:
    To: ExportConfig
    Type: Map
    Schema:
      s3_destination:
        To: S3Destination
        Type: Map
        Schema:
          bucket: Bucket
          encryption_disabled: EncryptionDisabled
          encryption_key: EncryptionKey
          packaging: Packaging
          path: Path
      type: ExportConfigType
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
Attributes:
  arn: Arn
  id: {Value: ref()}
