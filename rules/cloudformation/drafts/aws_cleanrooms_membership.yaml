Version: 1
Draft: true
ResourceType: {From: aws_cleanrooms_membership, To: AWS::CleanRooms::Membership}
Properties:
  collaboration_id: CollaborationIdentifier
  default_result_configuration:
    To: DefaultResultConfiguration
    Type: Map
    Schema:
      output_configuration:
        To: OutputConfiguration
        Type: Map
        Schema:
          s3:
            To: S3
            Type: Map
            Schema:
              bucket: Bucket
              key_prefix: KeyPrefix
              result_format: ResultFormat
      role_arn: RoleArn
  payment_configuration:
    To: PaymentConfiguration
    Type: Map
    Schema:
      query_compute:
        To: QueryCompute
        Type: Map
        Schema:
          is_responsible: IsResponsible
  query_log_status: QueryLogStatus
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  collaboration_arn: CollaborationArn
  collaboration_creator_account_id: CollaborationCreatorAccountId
  id: {Value: ref()}
