ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Parameters:
  Password:
    Type: String
    NoEcho: true
Resources:
  DtsMigrationInstanceMoveLKJTJSHNPH:
    Type: ALIYUN::DTS::Instance
    Properties:
      ComputeUnit: 2
      DatabaseCount: 1
      DestinationEndpointEngineName: MySQL
      DestinationRegion: cn-beijing
      InstanceClass: small
      PayType: PostPaid
      SourceEndpointEngineName: MySQL
      SourceRegion: cn-hangzhou
      SyncArchitecture: oneway
      Type: MIGRATION
  DtsMigrationJobMoveTCSVGJZWSN:
    Type: ALIYUN::DTS::MigrationJob2
    Properties:
      Checkpoint: "1767225600"
      DataInitialization: true
      DataSynchronization: false
      DbList:
        shop:
          all: true
          name: shop
      DestinationEndpoint:
        DatabaseName: shop
        EngineName: ORACLE
        IP: "10.0.0.2"
        InstanceID: i-2
        InstanceType: ECS
        OracleSID: sid2
        Password:
          Ref: Password
        Port: "1521"
        Region: cn-beijing
        UserName: dts2
      DtsInstanceId:
        Fn::GetAtt:
          - DtsMigrationInstanceMoveLKJTJSHNPH
          - InstanceId
      DtsJobName: move
      SourceEndpoint:
        DatabaseName: shop
        EngineName: ORACLE
        IP: "10.0.0.1"
        InstanceID: i-1
        InstanceType: ECS
        OracleSID: sid1
        OwnerID: "1234567890123456"
        Password:
          Ref: Password
        Port: "1521"
        Region: cn-hangzhou
        Role: dts
        UserName: dts1
      Status: Migrating
      StructureInitialization: true
  DtsSynchronizationInstanceCopyHVVVFBRCTZ:
    Type: ALIYUN::DTS::Instance
    DeletionPolicy: Retain
    Properties:
      AutoPay: true
      AutoStart: false
      ComputeUnit: 2
      DatabaseCount: 1
      DestinationEndpointEngineName: MySQL
      DestinationRegion: cn-beijing
      InstanceClass: small
      PayType: PrePaid
      Period: Month
      SourceEndpointEngineName: MySQL
      SourceRegion: cn-hangzhou
      SyncArchitecture: bidirectional
      Type: SYNC
      UsedTime: 1
  DtsSynchronizationJobCopyGXJHLBPQED:
    Type: ALIYUN::DTS::SynchronizationJob2
    Properties:
      Checkpoint: "1767225600"
      DataCheckConfigure:
        fullDataCheck: true
      DataInitialization: true
      DataSynchronization: false
      DbList:
        shop:
          all: true
          name: shop
      DedicatedClusterId: dtscluster1
      DelayNotice: true
      DelayPhone: "10000000000"
      DelayRuleTime: 60
      DestinationEndpoint:
        DatabaseName: shop
        EngineName: ORACLE
        IP: "10.0.0.2"
        InstanceID: i-2
        InstanceType: ECS
        OracleSID: sid2
        Password:
          Ref: Password
        Port: "1521"
        Region: cn-beijing
        UserName: dts2
      DtsBisLabel: normal
      DtsInstanceId:
        Fn::GetAtt:
          - DtsSynchronizationInstanceCopyHVVVFBRCTZ
          - InstanceId
      DtsJobName: copy
      ErrorNotice: true
      ErrorPhone: "10000000000"
      Reserve:
        targetTableMode: "2"
      SourceEndpoint:
        DatabaseName: shop
        EngineName: ORACLE
        IP: "10.0.0.1"
        InstanceID: i-1
        InstanceType: ECS
        OracleSID: sid1
        OwnerID: "1234567890123456"
        Password:
          Ref: Password
        Port: "1521"
        Region: cn-hangzhou
        Role: dts
        UserName: dts1
      Status: Synchronizing
      StructureInitialization: true
      SynchronizationDirection: Forward
