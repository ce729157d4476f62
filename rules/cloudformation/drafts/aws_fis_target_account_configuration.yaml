Version: 1
Draft: true
ResourceType: {From: aws_fis_target_account_configuration, To: AWS::FIS::TargetAccountConfiguration}
Properties:
  account_id: AccountId
  description: Description
  experiment_template_id: ExperimentTemplateId
  role_arn: RoleArn
