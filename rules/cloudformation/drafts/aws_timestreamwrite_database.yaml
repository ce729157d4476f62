Version: 1
Draft: true
ResourceType: {From: aws_timestreamwrite_database, To: AWS::Timestream::Database}
Properties:
  database_name: DatabaseName
  kms_key_id: KmsKeyId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
