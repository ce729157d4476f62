ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  OosExecutionStopKKEYZTWRRC:
    Type: ALIYUN::OOS::Execution
    Properties:
      Description: Stop hosts
      LoopMode: Automatic
      Mode: Automatic
      Parameters:
        instanceIds:
          - i-1
      ParentExecutionId: exec-1
      SafetyCheck: Skip
      Tags:
        env: test
      TemplateName: ACS-ECS-BulkyStopInstances
      TemplateVersion: v1
