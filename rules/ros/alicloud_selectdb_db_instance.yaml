Version: 1
ResourceType: {From: alicloud_selectdb_db_instance}
Unsupported: the bundled schema does not list the properties of ALIYUN::SELECTDB::DBInstance
