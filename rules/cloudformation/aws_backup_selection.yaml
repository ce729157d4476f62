Version: 1
ResourceType: {From: aws_backup_selection, To: AWS::Backup::BackupSelection}
Properties:
  plan_id: BackupPlanId
  name: BackupSelection.SelectionName
  iam_role_arn: BackupSelection.IamRoleArn
  resources: BackupSelection.Resources
  not_resources: BackupSelection.NotResources
  selection_tag: {To: BackupSelection.ListOfTags, Type: List, Schema: {type: ConditionType, key: ConditionKey, value: ConditionValue}}
  condition:
    Type: Map
    Schema:
      string_equals: {To: BackupSelection.Conditions.StringEquals, Type: List, Schema: {key: ConditionKey, value: ConditionValue}}
      string_not_equals: {To: BackupSelection.Conditions.StringNotEquals, Type: List, Schema: {key: ConditionKey, value: ConditionValue}}
      string_like: {To: BackupSelection.Conditions.StringLike, Type: List, Schema: {key: ConditionKey, value: ConditionValue}}
      string_not_like: {To: BackupSelection.Conditions.StringNotLike, Type: List, Schema: {key: ConditionKey, value: ConditionValue}}
Attributes:
  id: SelectionId
