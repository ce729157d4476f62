Version: 1
Draft: true
ResourceType: {From: aws_cleanrooms_collaboration, To: AWS::CleanRooms::Collaboration}
Properties:
  analytics_engine: AnalyticsEngine
  creator_display_name: CreatorDisplayName
  creator_member_abilities: CreatorMemberAbilities
  data_encryption_metadata:
    To: DataEncryptionMetadata
    Type: Map
    Schema:
      allow_clear_text: AllowCleartext
      allow_duplicates: AllowDuplicates
      allow_joins_on_columns_with_different_names: AllowJoinsOnColumnsWithDifferentNames
      preserve_nulls: PreserveNulls
  description: Description
  member:
    To: Members
    Type: List
    Schema:
      account_id: AccountId
      display_name: DisplayName
      member_abilities: MemberAbilities
  name: Name
  query_log_status: QueryLogStatus
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
