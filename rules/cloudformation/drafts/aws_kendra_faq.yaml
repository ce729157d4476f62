Version: 1
Draft: true
ResourceType: {From: aws_kendra_faq, To: AWS::Kendra::Faq}
Properties:
  description: Description
  file_format: FileFormat
  index_id: IndexId
  language_code: LanguageCode
  name: Name
  role_arn: RoleArn
  s3_path:
    To: S3Path
    Type: Map
    Schema:
      bucket: Bucket
      key: Key
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: '"${att("Id")}/${self.index_id}"'}
