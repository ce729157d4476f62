ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Parameters:
  Password:
    Type: String
    NoEcho: true
Resources:
  ElasticsearchInstanceDroppedSZPFVRPOKR:
    Type: ALIYUN::ElasticSearch::Instance
    Properties:
      DataNode:
        Amount: 2
        DiskSize: 20
        DiskType: cloud_ssd
        Spec: elasticsearch.sn2ne.large
      EnableKibanaPublic: false
      Password:
        Ref: Password
      VSwitchId: vsw-1
      Version: "7.10_with_X-Pack"
  ElasticsearchInstanceNewVPVSEQHGPJ:
    Type: ALIYUN::ElasticSearch::Instance
    Properties:
      DataNode:
        Amount: 2
        DiskEncryption: true
        DiskSize: 20
        DiskType: cloud_essd
        PerformanceLevel: PL1
        Spec: elasticsearch.sn2ne.large
      Description: search
      EnableKibanaPrivate: false
      EnableKibanaPublic: true
      EnablePublic: true
      InstanceCategory: x-pack
      InstanceChargeType: PrePaid
      KibanaNode:
        Spec: elasticsearch.n4.small
      KibanaWhitelist:
        - "192.0.2.1/32"
      MasterNode:
        Amount: 3
        DiskSize: 20
        DiskType: cloud_essd
        Spec: elasticsearch.sn2ne.large
      Password:
        Ref: Password
      Period: 1
      PrivateWhitelist:
        - "10.0.0.0/24"
      PublicWhitelist:
        - "192.0.2.0/24"
      ResourceGroupId: rg-1
      Tags:
        - Key: env
          Value: prod
      VSwitchId: vsw-1
      Version: "7.10_with_X-Pack"
      ZoneCount: 2
  ElasticsearchInstanceOldTSPOHEIAMW:
    Type: ALIYUN::ElasticSearch::Instance
    Properties:
      DataNode:
        Amount: 2
        DiskEncryption: false
        DiskSize: 20
        DiskType: cloud_essd
        PerformanceLevel: PL1
        Spec: elasticsearch.sn2ne.large
      InstanceChargeType: PostPaid
      KibanaNode:
        Spec: elasticsearch.n4.small
      MasterNode:
        DiskType: cloud_ssd
        Spec: elasticsearch.sn2ne.large
      Password:
        Ref: Password
      VSwitchId: vsw-1
      Version: "7.10_with_X-Pack"
Outputs:
  ElasticsearchInstanceNewDomain:
    Value:
      Fn::GetAtt:
        - ElasticsearchInstanceNewVPVSEQHGPJ
        - Domain
  ElasticsearchInstanceNewVersion:
    Value:
      Fn::GetAtt:
        - ElasticsearchInstanceNewVPVSEQHGPJ
        - Version
