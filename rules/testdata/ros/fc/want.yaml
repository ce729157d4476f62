ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  FcFunctionImageERCZVCLFNW:
    Type: ALIYUN::FC::Function
    Properties:
      CAPort: 8080
      CustomContainerConfig:
        Args: '["run"]'
        Command: '["/job"]'
        Image: registry.example.com/job:1
      FunctionName:
        Fn::Sub:
          - terraform-e41817${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Ref: ALIYUN::StackId
      Handler: none
      InitializationTimeout: 3
      InstanceConcurrency: 1
      InstanceType: e1
      MemorySize: 128
      Runtime: custom-container
      ServiceName:
        Fn::GetAtt:
          - FcServiceBareOONDUZOXGM
          - ServiceName
      Timeout: 3
  FcFunctionOrderPCWZJXEJVC:
    Type: ALIYUN::FC::Function
    DependsOn:
      - FcServiceShopENSEGIRABP
      - FcServiceShopVSwitchEDBIQSRAZV
    Properties:
      Code:
        OssBucketName: code
        OssObjectName: order.zip
      Description: checkout
      EnvironmentVariables:
        ENV: prod
      FunctionName: order
      Handler: index.handler
      InitializationTimeout: 10
      Initializer: index.start
      InstanceConcurrency: 1
      InstanceType: e1
      MemorySize: 512
      Runtime: python3.10
      ServiceName: shop
      Timeout: 30
  FcServiceBareOONDUZOXGM:
    Type: ALIYUN::FC::Service
    Properties:
      InternetAccess: true
      ServiceName:
        Fn::Sub:
          - jobs-588ae6${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Ref: ALIYUN::StackId
  FcServiceShopENSEGIRABP:
    Type: ALIYUN::FC::Service
    Properties:
      Description: orders
      InternetAccess: false
      LogConfig:
        EnableRequestMetrics: true
        Logstore: fc
        Project: logs
      NasConfig:
        GroupId: 1000
        MountPoints:
          - MountDir: /mnt/data
            ServerAddr: nas.example.com:/
        UserId: 1000
      Role: acs:ram::1234567890123456:role/fc
      ServiceName: shop
      Tags:
        - Key: team
          Value: edge
      TracingConfig:
        Params:
          endpoint: http://tracing.example.com
        Type: Jaeger
      VpcConfig:
        SecurityGroupId: sg-1
        VSwitchIds:
          - vsw-1
        VpcId:
          Fn::GetAtt:
            - FcServiceShopVSwitchEDBIQSRAZV
            - VpcId
  FcServiceShopVSwitchEDBIQSRAZV:
    Type: DATASOURCE::VPC::VSwitch
    Properties:
      VSwitchId: vsw-1
  FcTriggerNightlyYMENWAXTJS:
    Type: ALIYUN::FC::Trigger
    DependsOn:
      - FcFunctionOrderPCWZJXEJVC
      - FcServiceShopENSEGIRABP
      - FcServiceShopVSwitchEDBIQSRAZV
    Properties:
      FunctionName: order
      ServiceName: shop
      TriggerConfig:
        cronExpression: "0 0 3 * * *"
        enable: true
      TriggerName: nightly
      TriggerType: timer
  FcTriggerTopicZXCKNMIZXT:
    Type: ALIYUN::FC::Trigger
    DependsOn:
      - FcFunctionOrderPCWZJXEJVC
      - FcServiceShopENSEGIRABP
      - FcServiceShopVSwitchEDBIQSRAZV
    Properties:
      FunctionName: order
      InvocationRole: acs:ram::1234567890123456:role/mns
      ServiceName: shop
      SourceArn: acs:mns:cn-hangzhou:1234567890123456:/topics/orders
      TriggerConfig:
        notifyContentFormat: JSON
      TriggerName:
        Fn::Sub:
          - terraform-af1107${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Ref: ALIYUN::StackId
      TriggerType: mns_topic
