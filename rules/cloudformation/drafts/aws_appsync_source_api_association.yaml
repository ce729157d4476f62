Version: 1
Draft: true
ResourceType: {From: aws_appsync_source_api_association, To: AWS::AppSync::SourceApiAssociation}
Properties:
  description: Description
  merged_api_arn: MergedApiIdentifier
  merged_api_id: MergedApiIdentifier
  source_api_arn: SourceApiIdentifier
  source_api_association_config:
    To: SourceApiAssociationConfig
    Type: Map
    Schema:
      merge_type: MergeType
  source_api_id: SourceApiIdentifier
Attributes:
  arn: AssociationArn
  association_id: AssociationId
  merged_api_arn: MergedApiArn
  merged_api_id: MergedApiId
  source_api_arn: SourceApiArn
  source_api_id: SourceApiId
