Version: 1
Draft: true
ResourceType: {From: aws_quicksight_folder, To: AWS::QuickSight::Folder}
Properties:
  aws_account_id: AwsAccountId
  folder_id: FolderId
  folder_type: FolderType
  name: Name
  parent_folder_arn: ParentFolderArn
  permissions:
    To: Permissions
    Type: List
    Schema:
      actions: Actions
      principal: Principal
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  created_time: CreatedTime
  last_updated_time: LastUpdatedTime
