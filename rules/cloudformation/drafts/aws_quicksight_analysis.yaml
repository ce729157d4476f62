Version: 1
Draft: true
ResourceType: {From: aws_quicksight_analysis, To: AWS::QuickSight::Analysis}
Properties:
  analysis_id: AnalysisId
  aws_account_id: AwsAccountId
  name: Name
  parameters:
    To: Parameters
    Type: Map
    Schema:
      date_time_parameters:
        To: DateTimeParameters
        Type: List
        Schema:
          name: Name
          values: Values
      decimal_parameters:
        To: DecimalParameters
        Type: List
        Schema:
          name: Name
          values: Values
      integer_parameters:
        To: IntegerParameters
        Type: List
        Schema:
          name: Name
          values: Values
      string_parameters:
        To: StringParameters
        Type: List
        Schema:
          name: Name
          values: Values
  permissions:
    To: Permissions
    Type: List
    Schema:
      actions: Actions
      principal: Principal
  source_entity:
    To: SourceEntity
    Type: Map
    Schema:
      source_template:
        To: SourceTemplate
        Type: Map
        Schema:
          arn: Arn
          data_set_references:
            To: DataSetReferences
            Type: List
            Schema:
              data_set_arn: DataSetArn
              data_set_placeholder: DataSetPlaceholder
  tags: {To: Tags, Handler: tags_dict_to_list}
  theme_arn: ThemeArn
Set:
  AwsAccountId: 'given(self.aws_account_id) ? null : account'
Attributes:
  arn: Arn
  created_time: CreatedTime
  last_updated_time: LastUpdatedTime
# Unmapped: definition, recovery_window_in_days
