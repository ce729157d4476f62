ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  RamPolicyLogsYKYMWPTEPP:
    Type: ALIYUN::RAM::ManagedPolicy
    Properties:
      PolicyDocumentUnchecked:
        Statement:
          - Action:
              - log:Get*
            Effect: Allow
            Resource:
              - Fn::Sub: acs:log:${ALIYUN::Region}:${ALIYUN::TenantId}:project/*
        Version: "1"
      PolicyName: logs
