AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  RbinRuleLockedOTRTTEQTYB:
    Type: AWS::Rbin::Rule
    Properties:
      ResourceType: EBS_SNAPSHOT
      RetentionPeriod:
        RetentionPeriodUnit: DAYS
        RetentionPeriodValue: 7
  RbinRuleRestQCVREGVLJH:
    Type: AWS::Rbin::Rule
    Properties:
      ExcludeResourceTags:
        - ResourceTagKey: stage
          ResourceTagValue: test
      ResourceType: EBS_SNAPSHOT
      RetentionPeriod:
        RetentionPeriodUnit: DAYS
        RetentionPeriodValue: 7
  RbinRuleTaggedGPLIQXCQPA:
    Type: AWS::Rbin::Rule
    Properties:
      Description: tagged
      ResourceTags:
        - ResourceTagKey: stage
          ResourceTagValue: test
      ResourceType: EBS_SNAPSHOT
      RetentionPeriod:
        RetentionPeriodUnit: DAYS
        RetentionPeriodValue: 7
      Tags:
        - Key: team
          Value: web
