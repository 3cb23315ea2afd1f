mod notation; mod odds;
