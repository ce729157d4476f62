ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  ActiontrailTrailNewLoggingDGJQUDKOTU:
    Type: ALIYUN::ACTIONTRAIL::TrailLogging
    Properties:
      Enable: false
      Name:
        Fn::GetAtt:
          - ActiontrailTrailNewQUVDKIBULZ
          - Name
  ActiontrailTrailNewQUVDKIBULZ:
    Type: ALIYUN::ACTIONTRAIL::Trail
    Properties:
      EventRW: Write
      Name: audit-all
      OssBucketName: example-audit
      OssKeyPrefix: trails
      RoleName: trail
      SlsProjectArn: acs:log:cn-hangzhou:1234567890123456:project/example-logs
      SlsWriteRoleArn: acs:ram::1234567890123456:role/trail
  ActiontrailTrailOldLoggingVFAHPOTWYF:
    Type: ALIYUN::ACTIONTRAIL::TrailLogging
    Properties:
      Enable: true
      Name:
        Fn::GetAtt:
          - ActiontrailTrailOldYZXLCQMHVV
          - Name
  ActiontrailTrailOldYZXLCQMHVV:
    Type: ALIYUN::ACTIONTRAIL::Trail
    Properties:
      EventRW: All
      Name: audit-old
      OssBucketName: example-audit
  LogMachineGroupWebDRKUDWSFMU:
    Type: ALIYUN::SLS::MachineGroup
    Properties:
      GroupAttribute: '{"externalName":"","groupTopic":"web"}'
      GroupName: web
      MachineIdentifyType: userdefined
      MachineList:
        - web
      ProjectName:
        Fn::GetAtt:
          - LogProjectNewLEYLPGGJDW
          - Name
  LogProjectNewLEYLPGGJDW:
    Type: ALIYUN::SLS::Project
    Properties:
      Description: Logs
      Name: example-logs
      ResourceGroupId: rg-1
      Tags:
        - Key: env
          Value: prod
  LogProjectOldCSRMIEZFJT:
    Type: ALIYUN::SLS::Project
    Properties:
      Name: example-older
  LogStoreFullMFZBQBQUKR:
    Type: ALIYUN::SLS::Logstore
    DependsOn:
      - LogProjectNewLEYLPGGJDW
    Properties:
      AppendMeta: false
      AutoSplit: true
      EnableTracking: true
      EncryptConf:
        Enable: true
        EncryptType: default
        UserCmkInfo:
          Arn: acs:ram::1234567890123456:role/logs
          CmkKeyId: key-1
          RegionId: cn-hangzhou
      LogstoreName: app
      MaxSplitShard: 60
      Mode: standard
      PreserveStorage: true
      ProjectName: example-logs
      ShardCount: 3
  LogStoreIndexFieldsKVHSALNLGY:
    Type: ALIYUN::SLS::Index
    DependsOn:
      - LogProjectOldCSRMIEZFJT
      - LogStoreOldRJUTTLCMUI
    Properties:
      FullTextIndex:
        Enable: false
      KeyIndices:
        - EnableAnalytics: true
          Name: status
          Type: long
      LogstoreName: app
      ProjectName: example-older
  LogStoreIndexFullSWSNXZBOXM:
    Type: ALIYUN::SLS::Index
    DependsOn:
      - LogProjectNewLEYLPGGJDW
      - LogStoreFullMFZBQBQUKR
    Properties:
      FullTextIndex:
        CaseSensitive: true
        Delimiter: " ,"
        Enable: true
        IncludeChinese: true
      KeyIndices:
        - Alias: b
          CaseSensitive: true
          Delimiter: " ,"
          EnableAnalytics: false
          IncludeChinese: true
          JsonKeyIndices:
            - Alias: p
              EnableAnalytics: false
              Name: path
              Type: text
            - EnableAnalytics: true
              Name: size
              Type: long
          Name: body
          Type: json
      LogReduce: true
      LogstoreName: app
      ProjectName: example-logs
  LogStoreOldRJUTTLCMUI:
    Type: ALIYUN::SLS::Logstore
    DependsOn:
      - LogProjectOldCSRMIEZFJT
    Properties:
      AppendMeta: true
      AutoSplit: false
      EnableTracking: false
      LogstoreName: app
      ProjectName: example-older
      ShardCount: 2
      TTL: 30
  LogStoreZerosTERAUUWXGD:
    Type: ALIYUN::SLS::Logstore
    DependsOn:
      - LogProjectNewLEYLPGGJDW
    Properties:
      AppendMeta: true
      AutoSplit: false
      EnableTracking: false
      LogstoreName: zeros
      ProjectName: example-logs
      ShardCount: 2
      TTL: 30
  LogtailAttachmentAppLWTUNOCAYJ:
    Type: ALIYUN::SLS::ApplyConfigToMachineGroup
    DependsOn:
      - LogMachineGroupWebDRKUDWSFMU
      - LogtailConfigAppADDADAJRKZ
    Properties:
      ConfigName: app
      GroupName: web
      ProjectName:
        Fn::GetAtt:
          - LogProjectNewLEYLPGGJDW
          - Name
  LogtailConfigAppADDADAJRKZ:
    Type: ALIYUN::SLS::LogtailConfig
    DependsOn:
      - LogStoreFullMFZBQBQUKR
    Properties:
      LogstoreName: app
      LogtailConfigName: app
      ProjectName:
        Fn::GetAtt:
          - LogProjectNewLEYLPGGJDW
          - Name
      RawConfigData:
        configName: app
        inputDetail:
          discardUnmatch: true
          enableTag: true
          fileEncoding: utf8
          filePattern: "*.log"
          filterKey: []
          key:
            - content
          localStorage: true
          logBeginRegex: ".*"
          logPath: /var/log/app
          logType: common_reg_log
          maxDepth: 100
          maxSendRate: -1
          mergeType: topic
          preserve: true
          regex: "(.*)"
          timeFormat: ""
          topicFormat: none
        inputType: file
        logSample: started
        outputType: LogService
  LogtailConfigColumnsHCSVMTJCRB:
    Type: ALIYUN::SLS::LogtailConfig
    DependsOn:
      - LogStoreFullMFZBQBQUKR
    Properties:
      LogstoreName: app
      LogtailConfigName: columns
      ProjectName:
        Fn::GetAtt:
          - LogProjectNewLEYLPGGJDW
          - Name
      RawConfigData:
        configName: columns
        inputDetail:
          autoExtend: true
          discardUnmatch: true
          enableTag: true
          fileEncoding: utf8
          filePattern: "*.csv"
          key:
            - time
            - text
          localStorage: true
          logPath:
            Fn::Sub: /var/log/${LogProjectNewLEYLPGGJDW.Name}
          logType: delimiter_log
          maxDepth: 0
          maxSendRate: -1
          mergeType: topic
          preserve: true
          quote: "\u0001"
          separator: ","
          timeFormat: ""
          timeKey: ""
          topicFormat: none
        inputType: file
        outputType: LogService
  LogtailConfigStdoutYGBTHOHOSZ:
    Type: ALIYUN::SLS::LogtailConfig
    DependsOn:
      - LogStoreFullMFZBQBQUKR
    Properties:
      LogstoreName: app
      LogtailConfigName: stdout
      ProjectName:
        Fn::GetAtt:
          - LogProjectNewLEYLPGGJDW
          - Name
      RawConfigData:
        configName: stdout
        inputDetail:
          enableTag: true
          localStorage: true
          maxSendRate: -1
          mergeType: topic
          plugin:
            inputs:
              - detail: {}
                type: service_docker_stdout
        inputType: plugin
        outputType: LogService
Outputs:
  LogStoreFullId:
    Value:
      Fn::Sub: ${LogStoreFullMFZBQBQUKR.ProjectName}:${LogStoreFullMFZBQBQUKR.LogstoreName}
