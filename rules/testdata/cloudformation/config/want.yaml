AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  ConfigConfigRuleCustomFZTSYPLIWN:
    Type: AWS::Config::ConfigRule
    Properties:
      ConfigRuleName: custom
      Source:
        Owner: CUSTOM_LAMBDA
        SourceDetails:
          - EventSource: aws.config
            MaximumExecutionFrequency: One_Hour
            MessageType: ScheduledNotification
        SourceIdentifier: arn:aws:lambda:us-east-1:111122223333:function:hook
  ConfigConfigRuleGuardTUYPXEHYOO:
    Type: AWS::Config::ConfigRule
    Properties:
      ConfigRuleName: guard
      Scope:
        ComplianceResourceId: orders
        ComplianceResourceTypes:
          - AWS::DynamoDB::Table
      Source:
        CustomPolicyDetails:
          EnableDebugLogDelivery: true
          PolicyRuntime: guard-2.x.x
          PolicyText: rule active { configuration.tableStatus == 'ACTIVE' }
        Owner: CUSTOM_POLICY
        SourceDetails:
          - EventSource: aws.config
            MessageType: ConfigurationItemChangeNotification
  ConfigConfigRuleKeysITQCPZPSYN:
    Type: AWS::Config::ConfigRule
    Properties:
      ConfigRuleName: keys
      Description: Keys are rotated
      EvaluationModes:
        - Mode: DETECTIVE
      InputParameters:
        maxAccessKeyAge: "90"
      MaximumExecutionFrequency: Six_Hours
      Scope:
        TagKey: team
        TagValue: platform
      Source:
        Owner: AWS
        SourceIdentifier: ACCESS_KEYS_ROTATED
  ConfigConfigurationAggregatorAccountsDWMJNFJUUQ:
    Type: AWS::Config::ConfigurationAggregator
    Properties:
      AccountAggregationSources:
        - AccountIds:
            - "111122223333"
          AllAwsRegions: false
          AwsRegions:
            - eu-west-1
      ConfigurationAggregatorName: accounts
      Tags:
        - Key: team
          Value: platform
  ConfigConfigurationAggregatorOrganizationRJUBCKSGWJ:
    Type: AWS::Config::ConfigurationAggregator
    Properties:
      ConfigurationAggregatorName: organization
      OrganizationAggregationSource:
        AllAwsRegions: false
        AwsRegions:
          - eu-west-1
        RoleArn: arn:aws:iam::111122223333:role/service
