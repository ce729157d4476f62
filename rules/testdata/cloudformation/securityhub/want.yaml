AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SecurityhubAccountThisRQLLERQXPA:
    Type: AWS::SecurityHub::Hub
    Properties:
      AutoEnableControls: false
      ControlFindingGenerator: STANDARD_CONTROL
      EnableDefaultStandards: false
  SecurityhubFindingAggregatorThisTDQHFJLZAP:
    Type: AWS::SecurityHub::FindingAggregator
    Properties:
      RegionLinkingMode: SPECIFIED_REGIONS
      Regions:
        - eu-west-1
  SecurityhubOrganizationAdminAccountThisCVBGKWFSXG:
    Type: AWS::SecurityHub::DelegatedAdmin
    Properties:
      AdminAccountId: "111122223333"
  SecurityhubOrganizationConfigurationThisTJDAKIJNPT:
    Type: AWS::SecurityHub::OrganizationConfiguration
    Properties:
      AutoEnable: false
      AutoEnableStandards: NONE
      ConfigurationType: CENTRAL
  SecurityhubStandardsSubscriptionCisJCINUQYRBQ:
    Type: AWS::SecurityHub::Standard
    DependsOn:
      - SecurityhubAccountThisRQLLERQXPA
    Properties:
      DisabledStandardsControls:
        - Reason: Virtual MFA is used
          StandardsControlArn: arn:aws:securityhub:us-east-1:111122223333:control/cis-aws-foundations-benchmark/v/1.2.0/1.14
      StandardsArn: arn:aws:securityhub:::ruleset/cis-aws-foundations-benchmark/v/1.2.0
