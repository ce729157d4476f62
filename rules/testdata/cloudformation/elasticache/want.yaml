AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Token:
    Type: String
    NoEcho: true
Resources:
  ElasticacheClusterMemcachedQLDBGDXFHM:
    Type: AWS::ElastiCache::CacheCluster
    Properties:
      AZMode: cross-az
      AutoMinorVersionUpgrade: true
      CacheNodeType: cache.t4g.micro
      ClusterName: memcached
      Engine: memcached
      NumCacheNodes: 2
      PreferredAvailabilityZones:
        - eu-west-1a
        - eu-west-1b
      TransitEncryptionEnabled: true
  ElasticacheClusterRedisQPGMXIZFJU:
    Type: AWS::ElastiCache::CacheCluster
    DependsOn:
      - ElasticacheSubnetGroupMainVEDRVMZCIB
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      AutoMinorVersionUpgrade: false
      CacheNodeType: cache.t4g.micro
      CacheParameterGroupName:
        Ref: ElasticacheParameterGroupMainHQZHDYHEDH
      CacheSubnetGroupName: cache
      ClusterName: redis
      Engine: redis
      EngineVersion: "7.1"
      IpDiscovery: ipv4
      LogDeliveryConfigurations:
        - DestinationDetails:
            CloudWatchLogsDetails:
              LogGroup: cache
          DestinationType: cloudwatch-logs
          LogFormat: json
          LogType: slow-log
      NetworkType: ipv4
      NotificationTopicArn: arn:aws:sns:eu-west-1:111122223333:alerts
      NumCacheNodes: 1
      Port: 6380
      PreferredAvailabilityZone: eu-west-1a
      PreferredMaintenanceWindow: sun:03:00-sun:04:00
      SnapshotArns:
        - arn:aws:s3:::seeds/cache.rdb
      SnapshotName: seed
      SnapshotRetentionLimit: 3
      SnapshotWindow: "01:00-02:00"
      Tags:
        - Key: Team
          Value: data
      VpcSecurityGroupIds:
        - sg-0a1b2c3d
  ElasticacheParameterGroupMainHQZHDYHEDH:
    Type: AWS::ElastiCache::ParameterGroup
    Properties:
      CacheParameterGroupFamily: redis7
      Description: Cache
      Properties:
        maxmemory-policy: allkeys-lru
      Tags:
        - Key: Team
          Value: data
  ElasticacheReplicationGroupMainKMJCDCSIPE:
    Type: AWS::ElastiCache::ReplicationGroup
    DependsOn:
      - ElasticacheSubnetGroupMainVEDRVMZCIB
    Properties:
      AtRestEncryptionEnabled: true
      AuthToken:
        Ref: Token
      AutoMinorVersionUpgrade: true
      AutomaticFailoverEnabled: true
      CacheNodeType: cache.t4g.small
      CacheParameterGroupName:
        Ref: ElasticacheParameterGroupMainHQZHDYHEDH
      CacheSubnetGroupName: cache
      DataTieringEnabled: false
      Engine: redis
      EngineVersion: "7.1"
      IpDiscovery: ipv4
      KmsKeyId: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      LogDeliveryConfigurations:
        - DestinationDetails:
            KinesisFirehoseDetails:
              DeliveryStream: cache
          DestinationType: kinesis-firehose
          LogFormat: text
          LogType: engine-log
      MultiAZEnabled: true
      NetworkType: ipv4
      NotificationTopicArn: arn:aws:sns:eu-west-1:111122223333:alerts
      NumCacheClusters: 2
      Port: 6380
      PreferredCacheClusterAZs:
        - eu-west-1a
        - eu-west-1b
      PreferredMaintenanceWindow: sun:03:00-sun:04:00
      ReplicationGroupDescription: Sessions
      ReplicationGroupId: main
      SecurityGroupIds:
        - sg-0a1b2c3d
      SnapshotArns:
        - arn:aws:s3:::seeds/cache.rdb
      SnapshotName: seed
      SnapshotRetentionLimit: 3
      SnapshotWindow: "01:00-02:00"
      Tags:
        - Key: Team
          Value: data
      TransitEncryptionEnabled: true
      TransitEncryptionMode: required
  ElasticacheReplicationGroupOldLQOMMMLUHJ:
    Type: AWS::ElastiCache::ReplicationGroup
    Properties:
      AutomaticFailoverEnabled: false
      CacheNodeType: cache.t3.small
      Engine: redis
      MultiAZEnabled: false
      NumCacheClusters: 1
      PreferredCacheClusterAZs:
        - eu-west-1a
      ReplicationGroupDescription: Old
      ReplicationGroupId: old
      TransitEncryptionEnabled: false
  ElasticacheReplicationGroupOldShardedBOFTCHJJPE:
    Type: AWS::ElastiCache::ReplicationGroup
    Properties:
      AutomaticFailoverEnabled: true
      CacheNodeType: cache.t3.small
      Engine: redis
      MultiAZEnabled: false
      NumNodeGroups: 2
      ReplicasPerNodeGroup: 1
      ReplicationGroupDescription: Old
      ReplicationGroupId: old-sharded
      TransitEncryptionEnabled: false
  ElasticacheReplicationGroupPlacedOYQBLXHRHI:
    Type: AWS::ElastiCache::ReplicationGroup
    Properties:
      AutomaticFailoverEnabled: true
      CacheNodeType: cache.t4g.small
      Engine: redis
      MultiAZEnabled: false
      NodeGroupConfiguration:
        - NodeGroupId: "0001"
          PrimaryAvailabilityZone: eu-west-1a
          ReplicaAvailabilityZones:
            - eu-west-1b
          ReplicaCount: 1
          Slots: "0-16383"
      NumNodeGroups: 1
      ReplicationGroupDescription: Placed
      ReplicationGroupId: placed
      TransitEncryptionEnabled: false
  ElasticacheReplicationGroupSecondaryTWFCERGCBK:
    Type: AWS::ElastiCache::ReplicationGroup
    Properties:
      GlobalReplicationGroupId: ldgnf-world
      MultiAZEnabled: false
      ReplicationGroupDescription: Secondary
      ReplicationGroupId: secondary
  ElasticacheReplicationGroupShardedRAUQIEXTFD:
    Type: AWS::ElastiCache::ReplicationGroup
    Properties:
      AtRestEncryptionEnabled: true
      AutomaticFailoverEnabled: true
      CacheNodeType: cache.t4g.small
      ClusterMode: enabled
      Engine: valkey
      MultiAZEnabled: false
      NumNodeGroups: 2
      ReplicasPerNodeGroup: 1
      ReplicationGroupDescription: Shards
      ReplicationGroupId: sharded
      TransitEncryptionEnabled: true
      UserGroupIds:
        - Ref: ElasticacheUserGroupMainJVTUEMMYLY
  ElasticacheServerlessCacheMainZTJBNUQQCI:
    Type: AWS::ElastiCache::ServerlessCache
    Properties:
      CacheUsageLimits:
        DataStorage:
          Maximum: 10
          Minimum: 1
          Unit: GB
        ECPUPerSecond:
          Maximum: 5000
          Minimum: 1000
      DailySnapshotTime: "01:00"
      Description: Elastic
      Engine: valkey
      KmsKeyId: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      MajorEngineVersion: "8"
      SecurityGroupIds:
        - sg-0a1b2c3d
      ServerlessCacheName: elastic
      SnapshotArnsToRestore:
        - arn:aws:s3:::seeds/cache.rdb
      SnapshotRetentionLimit: 1
      SubnetIds:
        - subnet-0a1b2c3d
        - subnet-1a2b3c4d
      Tags:
        - Key: Team
          Value: data
      UserGroupId:
        Ref: ElasticacheUserGroupMainJVTUEMMYLY
  ElasticacheSubnetGroupMainVEDRVMZCIB:
    Type: AWS::ElastiCache::SubnetGroup
    Properties:
      CacheSubnetGroupName: cache
      Description: Private
      SubnetIds:
        - subnet-0a1b2c3d
        - subnet-1a2b3c4d
      Tags:
        - Key: Team
          Value: data
  ElasticacheUserAppFXANSDDZAV:
    Type: AWS::ElastiCache::User
    Properties:
      AccessString: on ~* +@all
      Engine: redis
      NoPasswordRequired: false
      Passwords:
        - Ref: Token
      Tags:
        - Key: Team
          Value: data
      UserId: app
      UserName: application
  ElasticacheUserGroupMainJVTUEMMYLY:
    Type: AWS::ElastiCache::UserGroup
    DependsOn:
      - ElasticacheUserAppFXANSDDZAV
      - ElasticacheUserReaderTIDXMQEDKT
    Properties:
      Engine: redis
      Tags:
        - Key: Team
          Value: data
      UserGroupId: main
      UserIds:
        - default
        - app
        - reader
  ElasticacheUserReaderTIDXMQEDKT:
    Type: AWS::ElastiCache::User
    Properties:
      AccessString: on ~* +@read
      AuthenticationMode:
        Passwords:
          - Ref: Token
        Type: password
      Engine: redis
      UserId: reader
      UserName: reader
Outputs:
  Main:
    Value:
      Fn::GetAtt:
        - ElasticacheReplicationGroupMainKMJCDCSIPE
        - PrimaryEndPoint.Address
  Memcached:
    Value:
      Fn::Sub:
        - ${Part1}:${Part2}
        - Part1:
            Fn::GetAtt:
              - ElasticacheClusterMemcachedQLDBGDXFHM
              - ConfigurationEndpoint.Address
          Part2:
            Fn::GetAtt:
              - ElasticacheClusterMemcachedQLDBGDXFHM
              - ConfigurationEndpoint.Port
  Node:
    Value:
      Fn::GetAtt:
        - ElasticacheClusterRedisQPGMXIZFJU
        - RedisEndpoint.Address
  Serverless:
    Value:
      Fn::GetAtt:
        - ElasticacheServerlessCacheMainZTJBNUQQCI
        - Endpoint.Address
  Sharded:
    Value:
      Fn::GetAtt:
        - ElasticacheReplicationGroupOldShardedBOFTCHJJPE
        - ConfigurationEndPoint.Address
