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
      RoleName: trail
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
          filePattern: "*.log"
          filterKey: []
          logPath: /var/log/app
          logType: common_reg_log
        inputType: file
        logSample: started
        outputType: LogService
Outputs:
  LogStoreFullId:
    Value:
      Fn::Sub: ${LogStoreFullMFZBQBQUKR.ProjectName}:${LogStoreFullMFZBQBQUKR.LogstoreName}
